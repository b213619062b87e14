import { html } from "../../common/dom.js";
import { inFull, points, signedPoints } from "../../common/format.js";
import { language, words } from "../../common/language.js";
import { swatch } from "../charts/colors.js";
import { tableFigures } from "../model/table.js";
import { fullName, shortName, twoDigits } from "../wording/squares.js";
import { scrollingTable } from "./scrolling-table.js";

/** @import { ColumnName, Shown, Sized } from "../model/state.js" */

/** @type {Partial<Record<string, (value: number) => string>>} The other columns are in percentage points. */
const FORMATS = { number: twoDigits, change: signedPoints, deviation: signedPoints, visits: inFull };

const NARROW_PIXELS = 480;

/** @param {Shown & Sized} state */
export function squareTable(state) {
  const { sort, board, result } = state;
  const text = words.monopoly.table;
  const isNarrow = state.width < NARROW_PIXELS;
  /** @param {number} share */
  const inPoints = (share) => points(share, isNarrow ? 3 : 4);
  const figures = tableFigures(state);
  const key = figures[sort.column] ?? Object.values(figures)[0];
  /** @type {(a: number, b: number) => number} */
  const ascending = (a, b) =>
    sort.column === "name" ? fullName(state, a).localeCompare(fullName(state, b), language) : key[a] - key[b];
  const squares = [...board.keys()].sort((a, b) => (sort.isDescending ? ascending(b, a) : ascending(a, b)));

  /** @param {ColumnName} column */
  function heading(column) {
    const direction = column === sort.column && (sort.isDescending ? "descending" : "ascending");
    const button = html("button", { type: "button", "data-sort": column }, text.columns[column]);
    return html("th", { scope: "col", "aria-sort": direction }, button);
  }

  return scrollingTable(
    text.caption[state.view === "causes" ? "causes" : result.settings.options.unit],
    /** @type {ColumnName[]} */ (["name", ...Object.keys(figures)]).map(heading),
    squares.map((square) => [
      html("th", { scope: "row" }, swatch(board[square].group), (isNarrow ? shortName : fullName)(state, square)),
      ...Object.entries(figures).map(([column, values]) =>
        html("td", {}, (FORMATS[column] ?? inPoints)(values[square])),
      ),
    ]),
  );
}
