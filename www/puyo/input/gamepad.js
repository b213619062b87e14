import { actionForButton, perform } from "./actions.js";
import { createGamepadReader } from "./gamepad-reader.js";

function connectedPads() {
  try {
    return navigator.getGamepads().flatMap((pad) => pad ?? []);
  } catch {
    // The browser has no such call, or the site's permissions policy forbids it.
    return [];
  }
}

/**
 * Browsers tell of a gamepad's buttons only when asked, so it is asked on every frame for as long as there is one.
 * @type {(tab: import("../core/task.js").Tab, isShown: () => boolean) => void}
 */
export function listenToGamepads(tab, isShown) {
  const read = createGamepadReader();
  let frame = 0;

  function poll() {
    cancelAnimationFrame(frame);
    const pads = connectedPads();
    for (const { button, isHeld } of read(pads, performance.now())) {
      if (isShown()) perform(tab, actionForButton(tab.state, button), { isHeld });
    }
    if (pads.length > 0) frame = requestAnimationFrame(poll);
  }

  addEventListener("gamepadconnected", poll);
  poll();
}
