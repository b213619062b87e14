import { html } from "../../common/html.js";

/** @import { PageGroup } from "../../pkg/chainlab.js" */

/** @type {Record<PageGroup, string>} */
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

/** @param {PageGroup | null} group */
export const colorOf = (group) => (group ? GROUP_COLORS[group] : "var(--plain-square)");

/** @param {PageGroup | null} group */
export const swatch = (group) =>
  html`<svg class="swatch" width="10" height="10" aria-hidden="true"
    ><rect width="10" height="10" rx="3" fill=${colorOf(group)} /></svg>`;
