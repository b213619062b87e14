// The frame of a chart whose squares can be pointed at.
import { html } from "../../common/html.js";
import { measured } from "../../common/measured.js";

/** @import { Tab } from "../core/question.js" */

/** @param {Event} event */
function squareAt({ target }) {
  const square = /** @type {Element} */ (target).closest("[data-square]")?.getAttribute("data-square");
  return square ? Number(square) : undefined;
}

/** @param {KeyboardEvent & { currentTarget: Element }} event */
function onKey(event) {
  const { target, key, altKey, currentTarget } = event;
  if (!(target instanceof SVGElement) || altKey) return;
  const squares = [.../** @type {NodeListOf<SVGElement>} */ (currentTarget.querySelectorAll("[data-square]"))];
  const at = squares.indexOf(target);
  const to = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: -1 }[key];
  if (at >= 0 && to !== undefined) squares.at(to % squares.length)?.focus();
  else if (key !== "Enter" && key !== " ") return;
  else if (!event.repeat) target.dispatchEvent(new Event("click", { bubbles: true }));
  event.preventDefault();
}

/**
 * @param {Tab} tab
 * @param {string} name It must be unique in the tab.
 * @param {(width: number) => unknown} draw
 * @param {(square: number) => void} [onSquare] Called when a square is clicked, or pressed with a key.
 */
export function figure(tab, name, draw, onSquare) {
  /** @param {Event} event */
  function inspect(event) {
    const inspected = squareAt(event);
    if (inspected !== undefined && inspected !== tab.state.inspected) tab.set({ inspected });
  }

  /** @param {PointerEvent & { target: Element }} event */
  function press(event) {
    // So that a finger can slide from square to square.
    if (event.target.hasPointerCapture(event.pointerId)) event.target.releasePointerCapture(event.pointerId);
    inspect(event);
  }

  /** @param {Event} event */
  function choose(event) {
    const square = squareAt(event);
    if (square !== undefined) onSquare?.(square);
  }

  return html`<div class="stack" @pointermove=${inspect} @pointerdown=${press} @focusin=${inspect} @click=${choose}
    @keydown=${onKey}>${measured(tab, name, draw)}</div>`;
}
