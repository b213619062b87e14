import { html } from "../../common/dom.js";

/** @import { Child } from "../../common/dom.js" */

/**
 * A table that scrolls by itself where it is wider than the screen.
 * @param {string} caption
 * @param {Child[]} headings
 * @param {Child[][]} rows
 */
export function scrollingTable(caption, headings, rows) {
  const head = html("thead", {}, html("tr", {}, ...headings));
  const body = html("tbody", {}, ...rows.map((cells) => html("tr", {}, ...cells)));
  return html(
    "div",
    { class: "stack" },
    html("p", { class: "hint" }, caption),
    html(
      "div",
      { class: "scroller", role: "group", tabindex: 0, "aria-label": caption },
      html("table", {}, head, body),
    ),
  );
}

/** @param {string} title */
export const columnHeading = (title) => html("th", { scope: "col" }, title);
