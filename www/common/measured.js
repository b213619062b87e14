// Tells a chart how wide its box is, since charts are drawn at their true size and never scaled.
import { html, nothing, ref } from "./html.js";
import { rememberEach } from "./remember.js";
import { defineSlice } from "./slice.js";

/** @typedef {Pick<import("./store.js").Store<import("./slice.js").HasSlices>, "state" | "update">} Tab */

const widths = defineSlice(() => /** @type {Record<string, number | undefined>} */ ({}));

/** Gives a `ref` callback that keeps a figure's width in the state. */
const measurer = rememberEach((/** @type {Tab} */ { state, update }) => {
  /** @type {ResizeObserver | undefined} */
  let observer;
  /** @param {Element} [element] */
  return (element) => {
    observer ??= new ResizeObserver((entries) => {
      for (const { target } of entries) {
        const [name, width] = [target.getAttribute("data-figure") ?? "", target.clientWidth];
        if (!target.isConnected) observer?.unobserve(target);
        // Drawing changes the height, and browsers report an error if that happens inside the observer.
        if (width > 0 && width !== widths.of(state)[name])
          requestAnimationFrame(() => update(widths.set, { [name]: width }));
      }
    });
    if (element) observer.observe(element);
  };
});

/**
 * @param {Tab} tab
 * @param {string} name Unique among the tab's figures.
 * @param {(width: number) => unknown} draw
 */
export function measured(tab, name, draw) {
  const width = widths.of(tab.state)[name];
  return html`<div class="stack stage" data-figure=${name} ${ref(measurer(tab))}>${width ? draw(width) : nothing}</div>`;
}
