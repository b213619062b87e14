// The frame of a chart, which is drawn to the pixel, and whose squares can be pointed at.
import { html, nothing, ref } from "../../common/html.js";
import { definePart } from "../../common/part.js";
import { rememberEach } from "../../common/remember.js";

/** @import { Tab } from "../core/question.js" */

const widths = definePart(() => /** @type {Record<string, number | undefined>} */ ({}));

/** For `ref`: keeps a figure's width in the state. */
const measurer = rememberEach((/** @type {Tab} */ { state, update }) => {
  /** @type {ResizeObserver | undefined} */
  let observer;
  /** @param {Element} [element] */
  return (element) => {
    observer ??= new ResizeObserver((entries) => {
      for (const { target } of entries) {
        const [name, width] = [target.getAttribute("data-figure") ?? "", target.clientWidth];
        if (!target.isConnected) observer?.unobserve(target);
        // Drawing changes its height, which must not happen while that is being observed.
        if (width > 0 && width !== widths.of(state)[name])
          requestAnimationFrame(() => update(widths.set, { [name]: width }));
      }
    });
    if (element) observer.observe(element);
  };
});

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
 * @param {string} name Its own among the tab's figures.
 * @param {(width: number) => unknown} draw
 * @param {(square: number) => void} [onSquare] For one that is clicked or pressed.
 */
export function figure(tab, name, draw, onSquare) {
  const width = widths.of(tab.state)[name];

  /** @param {Event} event */
  function inspect(event) {
    const inspected = squareAt(event);
    if (inspected !== undefined && inspected !== tab.state.inspected) tab.set({ inspected });
  }

  /** @param {Event} event */
  function choose(event) {
    const square = squareAt(event);
    if (square !== undefined) onSquare?.(square);
  }

  return html`<div class="stack stage" data-figure=${name} ${ref(measurer(tab))} @pointermove=${inspect}
    @pointerdown=${inspect} @focusin=${inspect} @click=${choose} @keydown=${onKey}>${width ? draw(width) : nothing}</div>`;
}
