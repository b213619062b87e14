import { button } from "../../../common/controls.js";
import { inFull, points, signedPoints } from "../../../common/format.js";
import { html, nothing } from "../../../common/html.js";
import { language, words } from "../../../common/language.js";
import { swatch } from "../../charts/squares.js";
import { drawnTable, scrollingTable } from "../../charts/table.js";
import { fullName, shortName, twoDigits } from "../../core/wording.js";
import { comparison } from "./question.js";
import { arrivalsOf } from "./result.js";

/** @import { View } from "../../../common/html.js" */
/** @import { Sized } from "../../core/state.js" */
/** @import { ColumnName, Shown } from "./question.js" */

/** @type {Partial<Record<string, (value: number) => string>>} The other columns are in percentage points. */
const FORMATS = { number: twoDigits, change: signedPoints, deviation: signedPoints, visits: inFull };

const NARROW_PIXELS = 480;

/** @param {Shown} state */
export const tableCaption = ({ view, result }) =>
  words.monopoly.table.caption[view === "causes" ? view : result.settings.options.unit];

/**
 * The table's columns, and its rows in the order chosen. Each row starts with its square's name.
 * @param {Shown & Sized} state
 */
function tableOf(state) {
  const { sort, rising, board } = state;
  const isNarrow = state.width < NARROW_PIXELS;
  /** @param {number} share */
  const inPoints = (share) => points(share, isNarrow ? 3 : 4);
  const figures = tableFigures(state);
  const key = figures[sort] ?? Object.values(figures)[0];
  /** @type {(a: number, b: number) => number} */
  const ascending = (a, b) =>
    sort === "name" ? fullName(state, a).localeCompare(fullName(state, b), language) : key[a] - key[b];
  const squares = [...board.keys()].sort((a, b) => (rising ? ascending(a, b) : ascending(b, a)));
  return {
    columns: /** @type {ColumnName[]} */ (["name", ...Object.keys(figures)]),
    squares,
    rows: squares.map((square) => [
      (isNarrow ? shortName : fullName)(state, square),
      ...Object.entries(figures).map(([column, values]) => (FORMATS[column] ?? inPoints)(values[square])),
    ]),
  };
}

/** @type {(state: Shown & Sized, sortBy: (column: ColumnName) => void) => View} */
export function squareTable(state, sortBy) {
  const { columns, squares, rows } = tableOf(state);

  /** @param {ColumnName} column */
  function heading(column) {
    const direction = column === state.sort ? (state.rising ? "ascending" : "descending") : nothing;
    const title = words.monopoly.table.columns[column];
    return html`<th scope="col" aria-sort=${direction}>${button(title, () => sortBy(column))}</th>`;
  }

  return scrollingTable(
    tableCaption(state),
    columns.map(heading),
    rows.map(([name, ...cells], row) => [[swatch(state.board[squares[row]].group), name], ...cells]),
  );
}

/** @param {Shown & Sized} state */
export function tableChart(state) {
  const { columns, rows } = tableOf(state);
  return drawnTable(
    tableCaption(state),
    [columns.map((column) => words.monopoly.table.columns[column]), ...rows],
    state.width,
  );
}

/**
 * The table's figures for each square, by column, in the order shown.
 * @param {Shown} state
 * @returns {Partial<Record<ColumnName, number[]>>}
 */
export function tableFigures(state) {
  if (state.view === "causes") return causeFigures(state);
  const { summary, margins, deviations, exact, longRun } = state.result;
  const pinned = comparison(state)?.summary.probabilities;
  return {
    simulated: summary.probabilities,
    exact: exact.probabilities,
    ...(margins && { margin: margins }),
    ...(pinned && { pinned, change: summary.probabilities.map((share, square) => share - pinned[square]) }),
    deviation: deviations,
    longRun: longRun.probabilities,
    visits: summary.counts,
    number: [...state.board.keys()],
  };
}

/**
 * A cause that these rules do not have gets no column.
 * @param {Shown} state
 */
function causeFigures({ result }) {
  const squares = arrivalsOf(result.settings).map(({ causes, resting, landing }) => ({ resting, landing, ...causes }));
  const names = /** @type {(keyof (typeof squares)[0])[]} */ (Object.keys(squares[0]));
  const columns = names.map((name) => /** @type {const} */ ([name, squares.map((square) => square[name])]));
  return Object.fromEntries(columns.filter(([, shares]) => shares.some(Boolean)));
}
