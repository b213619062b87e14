import { isComposing, isTyping } from "../../common/dom.js";
import { actionForKey, perform, rebind, rebinding } from "./actions.js";
import { keyOf } from "./key-names.js";

/** @import { Press, Tab } from "../core/task.js" */

const CONTROLS = "select, input, button, summary, a";

/** @type {(tab: Tab, isShown: () => boolean) => void} */
export function listenToKeys(tab, isShown) {
  const { state, update, set, board } = tab;
  /** @type {Element | null} A control keeps the focus after a click, but the next keys are meant for the field. */
  let clicked = null;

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
    const presses = key === " " || key === "Enter";
    const worksControl = target.matches(presses ? CONTROLS : key.length > 1 ? "select, input" : "select");
    const isControls = worksControl && !clicked?.contains(target);
    if (isTyping(event) || (!isCommand && (isControls || (altKey && !"[]".includes(key))))) return undefined;
    return { key, isShifted: shiftKey, isCommand, isOnField: target.matches("[role=gridcell]") };
  }

  /** @param {PointerEvent} event */
  function onPointer({ target }) {
    clicked = /** @type {Element} */ (target).closest(`label, ${CONTROLS}`);
    const isElsewhere = !(/** @type {Element} */ (target).closest(".puyo-keys button"));
    if (rebinding.of(state).name && isElsewhere) update(rebinding.reset);
  }

  /** Tells whether one was open. */
  function closeSheet() {
    const sheet = document.querySelector(".puyo-sheet");
    if (sheet) set({ sheet: {} });
    if (sheet?.contains(document.activeElement)) board.focus();
    return Boolean(sheet);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === "Tab") clicked = null;
    if (!isShown()) return;
    if (rebinding.of(state).name && event.key !== "Shift" && !event.repeat) {
      if (event.key !== "Tab") event.preventDefault();
      return update(rebind, keyOf(event));
    }
    if (event.key === "Escape" && !isComposing(event) && !event.repeat && closeSheet()) return;
    const press = pressOf(event);
    if (!press) return;
    const action = actionForKey(state, press);
    if (press.key === "Escape" && !action) return set({ message: undefined });
    // A menu that still has the focus would take the key as a choice, so the focus goes to the field.
    const isStray = !press.isCommand && /^(Arrow|.$)/.test(press.key) && event.target instanceof HTMLSelectElement;
    if (isStray) board.focus();
    if (isStray || action?.change || (action && event.repeat)) event.preventDefault();
    perform(tab, action, { key: press.key, isHeld: event.repeat });
  }

  document.addEventListener("pointerdown", onPointer);
  document.addEventListener("keydown", onKey);
}
