import { focusSoon, isTyping } from "../../common/dom.js";
import { changeFor } from "../core/keys.js";

/** @import { Press, Tab } from "../core/task.js" */

/** @type {Record<string, string>} */
const PUNCTUATION = { BracketLeft: "[", BracketRight: "]", Comma: ",", Period: "." };

/**
 * Where the layout or an input method gives no Latin character, a key counts by its place on the keyboard.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  if (/^[ -~]$/.test(key)) return key.toUpperCase();
  const isUnnamed = key.length === 1 || ["Process", "Unidentified"].includes(key);
  return isUnnamed ? (PUNCTUATION[code] ?? code.replace(/^Key/, "").replace("Space", " ")) : key;
}

/** @param {Tab["state"]} state */
function showHelp(state) {
  state.sheet = { name: "keys" };
  focusSoon(".puyo-strip > [aria-expanded=true]");
}

/** @type {(tab: Tab, isShown: () => boolean) => void} */
export function listenToKeys({ state, update, board }, isShown) {
  /** A menu or a tick that was clicked keeps the focus, but the user's mind is back on the field. */
  let wasPointing = false;

  /**
   * Gives nothing for a key that belongs to the control in focus, or to the browser.
   * @param {KeyboardEvent} event
   * @returns {Press | undefined}
   */
  function pressOf(event) {
    const { ctrlKey, metaKey, altKey, shiftKey } = event;
    const target = /** @type {Element} */ (event.target);
    const key = keyOf(event);
    // AltGr, which some layouts need for brackets, is reported as Ctrl with Alt.
    const isCommand = (ctrlKey || metaKey) && !altKey;
    const isControls = !wasPointing && (target.matches("select") || (target.matches("input") && key.length > 1));
    if (isTyping(event) || (!isCommand && (isControls || (altKey && !"[]".includes(key))))) return undefined;
    return { key, isShifted: shiftKey, isCommand, isOnField: target.matches("[role=gridcell]") };
  }

  function onPointer() {
    wasPointing = true;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === "Tab") wasPointing = false;
    const press = isShown() ? pressOf(event) : undefined;
    const change = press?.key === "?" ? showHelp : press && changeFor(state, press);
    // Even a key that is not ours would choose in the menu.
    const isStray =
      press && !press.isCommand && /^(Arrow|.$)/.test(press.key) && event.target instanceof HTMLSelectElement;
    if (isStray) board.focus();
    if (change || isStray) event.preventDefault();
    if (change) update(change);
  }

  document.addEventListener("pointerdown", onPointer);
  document.addEventListener("keydown", onKey);
}
