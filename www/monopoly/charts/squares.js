import { present } from "../../common/chart.js";
import { html, svg } from "../../common/html.js";
import { words } from "../../common/language.js";
import { fullName } from "../core/wording.js";

/** @import { View } from "../../common/html.js" */
/** @import { PropertySet } from "../../pkg/monopoly.js" */
/** @import { State } from "../core/state.js" */

/**
 * Groups a square's marks as one thing to point at, touch or focus. Tab reaches only one square of a chart.
 * @type {(state: State, square: number, description: string, ...marks: View[]) => View}
 */
export function pointable({ inspected }, square, description, ...marks) {
  const tabindex = square === (inspected ?? 0) ? 0 : -1;
  return svg`<g data-square=${square} role="img" aria-label=${description} tabindex=${tabindex}>${present(marks)}</g>`;
}

/** @type {(name: string, facts: string[]) => string} */
export const describeSquare = (name, facts) =>
  words.monopoly.square.described({ name, facts: facts.join(words.page.betweenFacts) });

/** @type {(state: State, square: number, facts: string[], ...marks: View[]) => View} A square of the real board. */
export const inspectable = (state, square, facts, ...marks) =>
  pointable(state, square, describeSquare(fullName(state, square), facts), ...marks);

/** @type {Record<PropertySet, string>} */
const GROUP_COLORS = {
  brown: "#9a5b3c",
  light_blue: "#86cbee",
  pink: "#dd55a4",
  orange: "#f59427",
  red: "#e23d3d",
  yellow: "#edcd2b",
  green: "#27a55f",
  dark_blue: "#336cd0",
  railroad: "#7b7992",
  utility: "#6fb3ab",
};

/** @param {PropertySet | null} group */
export const colorOf = (group) => (group ? GROUP_COLORS[group] : "var(--plain-square)");

/** @param {PropertySet | null} group */
export const swatch = (group) =>
  html`<svg class="swatch" width="10" height="10" aria-hidden="true"
    ><rect width="10" height="10" rx="3" fill=${colorOf(group)} /></svg>`;
