import { createGamepadReader } from "../model/gamepad.js";
import { changeFor } from "../model/keys.js";

/**
 * Browsers tell of a gamepad's buttons only when asked, so it is asked on every frame for as long as there is one.
 * @param {import("../model/state.js").Store} store
 * @param {HTMLElement} panel
 */
export function listenToGamepads({ state, update }, panel) {
  const read = createGamepadReader();
  let frame = 0;

  function poll() {
    cancelAnimationFrame(frame);
    const pads = (navigator.getGamepads?.() ?? []).flatMap((pad) => pad ?? []);
    for (const key of read(pads, performance.now())) {
      const change = !panel.hidden && state.work.mode === "play" && changeFor(state, { key });
      if (change) update(change);
    }
    if (pads.length > 0) frame = requestAnimationFrame(poll);
  }

  addEventListener("gamepadconnected", poll);
  poll();
}
