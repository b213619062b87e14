// Room for a chart, which is drawn to the pixel.
import { html, nothing, ref } from "./html.js";
import { definePart } from "./part.js";
import { rememberEach } from "./remember.js";

/** @typedef {Pick<import("./store.js").Store<import("./part.js").HasParts>, "state" | "update">} Tab */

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

/**
 * @param {Tab} tab
 * @param {string} name Its own among the tab's figures.
 * @param {(width: number) => unknown} draw
 */
export function measured(tab, name, draw) {
  const width = widths.of(tab.state)[name];
  return html`<div class="stack stage" data-figure=${name} ${ref(measurer(tab))}>${width ? draw(width) : nothing}</div>`;
}
