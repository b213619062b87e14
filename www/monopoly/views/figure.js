// The parts that each question's view is made of.
import { button, labelled, select, setPressed } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { patch } from "../../common/patch.js";
import { isOpened } from "../model/state.js";

/** @import { Child } from "../../common/dom.js" */
/** @import { Opened, Sized, Store } from "../model/state.js" */

/**
 * @param {Event} event
 * @param {string} key
 */
export const dataOf = ({ target }, key) =>
  /** @type {Element} */ (target).closest(`[data-${key}]`)?.getAttribute(`data-${key}`);

/**
 * An element that is drawn again, to the pixel, whenever the state changes while it is in sight.
 * @param {Store} store
 * @param {(state: Opened & Sized) => Child[]} draw
 * @param {(square: number) => void} [onSquare] For one that is clicked or pressed.
 */
export function figure({ state, set, watch }, draw, onSquare) {
  const element = html("div", { class: "stack stage" });

  function redraw() {
    const width = element.clientWidth;
    patch(element, width > 0 && isOpened(state) ? draw({ ...state, width }) : []);
  }

  let lastWidth = 0;
  new ResizeObserver(() => {
    if (element.clientWidth !== lastWidth) requestAnimationFrame(redraw);
    lastWidth = element.clientWidth;
  }).observe(element);
  watch(() => [state, ...Object.values(state)], redraw);

  for (const type of ["pointermove", "pointerdown", "focusin"]) {
    element.addEventListener(type, (event) => {
      const square = dataOf(event, "square");
      if (square && Number(square) !== state.inspected) set({ inspected: Number(square) });
    });
  }
  element.addEventListener("click", (event) => dataOf(event, "square") && onSquare?.(Number(dataOf(event, "square"))));
  element.addEventListener("keydown", (event) => {
    const target = /** @type {SVGElement} */ (event.target);
    if (!(target instanceof SVGElement) || event.altKey) return;
    const squares = [.../** @type {NodeListOf<SVGElement>} */ (element.querySelectorAll("[data-square]"))];
    const at = squares.indexOf(target);
    const to = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: -1 }[
      event.key
    ];
    if (event.key === "Enter" || event.key === " ") target.dispatchEvent(new Event("click", { bubbles: true }));
    else if (at >= 0 && to !== undefined) squares.at(to % squares.length)?.focus();
    else return;
    event.preventDefault();
  });
  return element;
}

/**
 * @template {string} Value
 * @param {Store} store
 * @param {string} label
 * @param {Record<Value, string>} names
 * @param {() => unknown} chosen
 * @param {(value: Value) => void} choose
 */
export function switcher({ watch }, label, names, chosen, choose) {
  const values = /** @type {Value[]} */ (Object.keys(names));
  const buttons = values.map((value) => button(names[value], () => choose(value)));
  watch(
    () => [chosen()],
    (value) => setPressed(buttons, values.indexOf(/** @type {Value} */ (value))),
  );
  return html("div", { class: "segmented", role: "group", "aria-label": label }, ...buttons);
}

/**
 * @param {Store} store
 * @param {"ahead" | "opponents"} key
 * @param {string} label
 * @param {readonly number[]} numbers
 */
export function numberChoice({ state, set, watch }, key, label, numbers) {
  const control = select(Object.fromEntries(numbers.map((number) => [number, String(number)])), {
    onchange: () => set({ [key]: Number(control.value) }),
  });
  watch(
    () => [String(state[key])],
    (value) => Object.assign(control, { value }),
  );
  return labelled(label, control);
}
