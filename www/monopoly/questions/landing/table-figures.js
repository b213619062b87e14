import { comparison } from "./look.js";
import { arrivalsOf } from "./result.js";

/** @import { ColumnName, Shown } from "./look.js" */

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
