// Turns the state of the gamepads, frame by frame, into presses as a keyboard gives them.

/** @import { PadButton } from "../core/task.js" */
/** @typedef {Pick<Gamepad, "index" | "mapping" | "buttons" | "axes">} Pad */
/** @typedef {{ button: PadButton, isHeld: boolean }} PadPress */

/** By number in the standard layout. The triggers count as the shoulders, and pressing a stick does nothing. */
const BUTTONS = /** @type {PadButton[]} */ ("A B X Y L R L R select start - - up down left right".split(" "));
const REPEAT_MILLISECONDS = { first: 220, later: 70 };
/** A stick is pressed once it passes TILTED, and released only within AT_REST, so that a wobble is one press. */
const [TILTED, AT_REST] = [0.6, 0.3];

/**
 * Up and down count only from rest, so that rolling the stick from left to right never drops a pair.
 * @type {(axes: readonly number[], before?: PadButton) => PadButton | undefined}
 */
function stickOf([across = 0, downward = 0], before) {
  if (Math.hypot(across, downward) < AT_REST) return undefined;
  const isSideways = Math.abs(across) >= Math.abs(downward);
  if (Math.max(Math.abs(across), Math.abs(downward)) < TILTED) return before;
  return isSideways ? (across < 0 ? "left" : "right") : (before ?? (downward < 0 ? "up" : "down"));
}

/** Gives a function that takes the pads as they are at a time, and tells what was pressed since its last call. */
export function createGamepadReader() {
  /** @type {Map<number, { stick?: PadButton, due: Map<PadButton, number> }>} For each button held, when it next counts. */
  let known = new Map();

  /** @type {(pads: Pad[], now: number) => PadPress[]} */
  return (pads, now) => {
    const [before, presses] = [known, /** @type {PadPress[]} */ ([])];
    known = new Map();
    // In any other layout, the numbers could mean anything.
    for (const { index, buttons, axes } of pads.filter(({ mapping }) => mapping === "standard")) {
      const last = before.get(index);
      const stick = stickOf(axes, last?.stick);
      const due = new Map();
      for (const button of new Set([...BUTTONS.filter((_, at) => buttons[at]?.pressed), ...(stick ? [stick] : [])])) {
        // The press that reveals a pad is not meant for the game.
        const [time, isHeld] = [last ? (last.due.get(button) ?? now) : Infinity, Boolean(last?.due.has(button))];
        if (now >= time) presses.push({ button, isHeld });
        due.set(button, now >= time ? now + REPEAT_MILLISECONDS[isHeld ? "later" : "first"] : time);
      }
      known.set(index, { stick, due });
    }
    return presses;
  };
}
