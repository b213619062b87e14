// A gamepad's buttons as the keys that they stand for.

/** By a button's number in the standard layout: the face, the shoulders, Select, Start, the sticks and the cross. */
const BUTTONS = "Z X C Backspace , . , . R N - - ArrowDown ArrowDown ArrowLeft ArrowRight".split(" ");
const REPEATING = ["ArrowLeft", "ArrowRight", ",", "."];
const REPEAT_MILLISECONDS = { first: 220, later: 70 };
const TILT = 0.6;

/** Gives a function that takes the pads as they are at a time, and tells which keys were pressed since its last call. */
export function createGamepadReader() {
  /** @type {Map<string, number>} For each key held, when it next counts. */
  let held = new Map();

  /**
   * @param {Pick<Gamepad, "buttons" | "axes">[]} pads
   * @param {number} now
   */
  return (pads, now) => {
    const down = pads.flatMap(({ buttons, axes: [across, downward] }) => [
      ...BUTTONS.filter((key, index) => key !== "-" && buttons[index]?.pressed),
      ...(across < -TILT ? ["ArrowLeft"] : across > TILT ? ["ArrowRight"] : downward > TILT ? ["ArrowDown"] : []),
    ]);
    const pressed = [...new Set(down)].filter((key) => now >= (held.get(key) ?? 0));
    /** @param {string} key */
    function due(key) {
      if (!pressed.includes(key)) return held.get(key) ?? 0;
      return REPEATING.includes(key) ? now + REPEAT_MILLISECONDS[held.has(key) ? "later" : "first"] : Infinity;
    }
    held = new Map(down.map((key) => [key, due(key)]));
    return pressed;
  };
}
