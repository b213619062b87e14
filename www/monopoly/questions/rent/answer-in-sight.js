// On a phone the answer is often above the screen when a button far below changes it.
import { button } from "../../../common/controls.js";
import { focusSoon, showSoon } from "../../../common/dom.js";
import { html } from "../../../common/html.js";

export const showAnswer = () => showSoon("#monopoly .answer");

/**
 * A button that carries the advice out in the game. It is gone afterwards, so the focus moves to Undo.
 * @type {(text: string, apply: () => void, isAvailable?: boolean) => import("../../../common/html.js").View}
 */
export function applyButton(text, apply, isAvailable) {
  function press() {
    apply();
    focusSoon("#monopoly .undo", { preventScroll: true });
    showAnswer();
  }
  return html`<div class="for-screen">${button(text, press, { isOnce: true, isAvailable })}</div>`;
}
