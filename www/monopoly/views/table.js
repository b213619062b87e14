import { html } from "../../common/dom.js";
import { inFull, points, signedPoints, twoDigits } from "../model/numbers.js";
import { unitOf } from "../model/settings.js";
import { comparison } from "../model/state.js";
import { deviation, margin } from "../model/statistics.js";
import { fullName, swatch } from "./squares.js";

/** @import { Child } from "../../common/dom.js" */
/** @import { Shown } from "../model/state.js" */

/** @typedef {{ title: string, value: (square: number) => number, format: (value: number) => string }} Column */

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

/** @param {Shown} state */
export function squareTable(state) {
  const { sort, board, result } = state;
  const columns = figureColumns(state);
  const { value = Number } = columns.find(({ title }) => title === sort.column) ?? {};
  /** @type {(a: number, b: number) => number} */
  const ascending =
    sort.column === "Square"
      ? (a, b) => fullName(state, a).localeCompare(fullName(state, b))
      : (a, b) => value(a) - value(b);
  const squares = [...board.keys()].sort((a, b) => (sort.isDescending ? ascending(b, a) : ascending(a, b)));

  /** @param {string} title */
  function heading(title) {
    const direction = title === sort.column && (sort.isDescending ? "descending" : "ascending");
    const button = html("button", { type: "button", "data-sort": title }, title);
    return html("th", { scope: "col", "aria-sort": direction }, button);
  }

  return scrollingTable(
    `Percent of ${unitOf(result.settings)}s that end on each square. “Exact” is for games of this length.`,
    ["Square", ...columns.map(({ title }) => title)].map(heading),
    squares.map((square) => [
      html("th", { scope: "row" }, swatch(board[square].group), fullName(state, square)),
      ...columns.map(({ value, format }) => html("td", {}, format(value(square)))),
    ]),
  );
}

/**
 * @param {Shown} state
 * @returns {Column[]}
 */
function figureColumns(state) {
  const { summary, exact, longRun } = state.result;
  const pinned = comparison(state)?.summary.probabilities;
  /** @type {(title: string, value: Column["value"], format?: Column["format"]) => Column} */
  const column = (title, value, format = points) => ({ title, value, format });
  return [
    column("No.", Number, twoDigits),
    column("Simulated", (square) => summary.probabilities[square]),
    summary.errors && column("± 95%", (square) => margin(summary, square) ?? 0),
    pinned && column("Pinned", (square) => pinned[square]),
    pinned && column("Change", (square) => summary.probabilities[square] - pinned[square], signedPoints),
    column("Exact", (square) => exact.probabilities[square]),
    column("Off by", (square) => deviation(state.result, square), signedPoints),
    column("Long run", (square) => longRun.probabilities[square]),
    column("Visits", (square) => summary.counts[square], inFull),
  ].flatMap((column) => column || []);
}
