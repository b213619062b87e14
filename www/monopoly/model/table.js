import { comparison } from "./state.js";

/** @import { ColumnName, Shown } from "./state.js" */

/**
 * The table's figures for each square, by column, in the order shown.
 * @param {Shown} state
 * @returns {Partial<Record<ColumnName, number[]>>}
 */
export function tableFigures(state) {
  const { summary, margins, deviations, exact, longRun } = state.result;
  const pinned = comparison(state)?.summary.probabilities;
  return {
    number: [...state.board.keys()],
    simulated: summary.probabilities,
    ...(margins && { margin: margins }),
    ...(pinned && { pinned, change: summary.probabilities.map((share, square) => share - pinned[square]) }),
    exact: exact.probabilities,
    deviation: deviations,
    longRun: longRun.probabilities,
    visits: summary.counts,
  };
}
