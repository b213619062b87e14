// The count that rises on the field where a link pops. The browser animates it, so nothing waits for it.
import { make, prefersLessMotion } from "../../common/dom.js";
import { html, render } from "../../common/html.js";
import { words } from "../../common/language.js";
import { HEIGHT, WIDTH, xOf, yOf } from "../core/rows.js";
import { tray } from "../widgets/tray.js";

const MILLISECONDS = 1000;
/** The count keeps this many cells from the walls, and from the top, so that it stays on the field. */
const MARGIN = { side: 1.7, top: 3.5 };

const SHOWING = { opacity: [1, 1, 0], offset: [0, 0.75] };
const RISING = { translate: ["0 0", "0 -0.8em", "0 -1.8em"], scale: [0.4, 1.15, 1], offset: [0, 0.15] };

/** @param {number[]} values */
const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** @type {(well: Element, kind: string, content: unknown) => HTMLElement} It takes the place of the last of its kind. */
function showOn(well, kind, content) {
  const element = make("div", { class: kind, "aria-hidden": "true" });
  render(content, element);
  well.querySelector(`.${kind}`)?.remove();
  well.append(element);
  element.animate(SHOWING, MILLISECONDS).onfinish = () => element.remove();
  return element;
}

/**
 * @param {Element} well It holds a field's canvas.
 * @param {{ link: number, popped: number[], tray?: number[] }} pop `tray` is the nuisance sent so far, as icons.
 */
export function showCount(well, { link, popped, tray: icons }) {
  const x = Math.max(MARGIN.side, Math.min(WIDTH - MARGIN.side, meanOf(popped.map(xOf)) + 0.5));
  const y = Math.max(MARGIN.top, meanOf(popped.map(yOf)));
  const count = showOn(
    well,
    "puyo-count",
    html`<span>${words.puyo.result.chains.parts({ chains: html`<b>${link}</b>` })}</span>`,
  );
  count.style.cssText = `left: ${(100 * x) / WIDTH}%; top: ${(100 * y) / HEIGHT}%; --link: ${link}`;
  if (!prefersLessMotion()) count.animate(RISING, MILLISECONDS);
  if (icons?.length) showOn(well, "puyo-sent", [words.puyo.result.nuisance, tray(icons)]);
}

/** @param {Element} well */
export function clearCounts(well) {
  for (const shown of well.querySelectorAll(".puyo-count, .puyo-sent")) shown.remove();
}
