import { createGamepadReader } from "../core/gamepad.js";

/**
 * Browsers tell of a gamepad's buttons only when asked, so it is asked on every frame for as long as there is one.
 * @param {import("../core/task.js").Tab} tab
 * @param {() => boolean} isShown
 */
export function listenToGamepads({ state, update }, isShown) {
  const read = createGamepadReader();
  let frame = 0;

  function poll() {
    cancelAnimationFrame(frame);
    const pads = (navigator.getGamepads?.() ?? []).flatMap((pad) => pad ?? []);
    for (const key of read(pads, performance.now())) {
      const change = isShown() && state.loaded[state.work.task]?.keys[key];
      if (change) update(change);
    }
    if (pads.length > 0) frame = requestAnimationFrame(poll);
  }

  addEventListener("gamepadconnected", poll);
  poll();
}
