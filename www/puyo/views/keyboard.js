import { isTyping } from "../../common/dom.js";
import { changeFor } from "../model/keys.js";

/** @import { Press } from "../model/keys.js" */

/**
 * Gives nothing for a key that belongs to the control in focus, or to the browser.
 * @param {KeyboardEvent} event
 * @returns {Press | undefined}
 */
function pressOf(event) {
  const { ctrlKey, metaKey, altKey, shiftKey } = event;
  const target = /** @type {Element} */ (event.target);
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  // AltGr, which some layouts need for brackets, is reported as Ctrl with Alt.
  const isCommand = (ctrlKey || metaKey) && !altKey;
  const isTaken =
    (altKey && !"[]".includes(key)) || target.matches("select") || (target.matches("input") && key.length > 1);
  if (isTyping(event) || (isTaken && !isCommand)) return undefined;
  return { key, isShifted: shiftKey, isCommand, isOnField: target.matches("[role=gridcell]") };
}

/**
 * @param {import("../model/state.js").Store} store
 * @param {HTMLElement} panel
 * @param {() => void} showHelp
 */
export function listenToKeys({ state, update }, panel, showHelp) {
  document.addEventListener("keydown", (event) => {
    const press = panel.hidden ? undefined : pressOf(event);
    const change = press?.key === "?" ? showHelp : press && changeFor(state, press);
    if (!change) return;
    event.preventDefault();
    update(change);
  });
}
