/** @import { PageGroup, PageSquare } from "../../pkg/chainlab.js" */
/** @import { Result } from "../jobs/run.js" */

/**
 * @typedef {object} State
 * @property {PageSquare[]} board
 * @property {Result | null} result The latest; it stays until another run has counted something.
 * @property {Result | null} pinned
 * @property {boolean} isRunning
 * @property {string} notice News about a link or a failed run.
 * @property {"bars" | "board" | "convergence" | "table" | "rent"} view
 * @property {"code" | "us_name" | "uk_name"} naming
 * @property {"board" | "ranked"} order Of the bars.
 * @property {{ column: string, isDescending: boolean }} sort Of the table.
 * @property {PageGroup | null} rentGroup The set shown property by property; null for the one that pays back soonest.
 * @property {number | null} inspected The square whose details are shown.
 */

/** @typedef {State & { result: Result }} Shown A state with something to show. */
/** @typedef {Shown & { width: number }} Sized With the room that a chart has, in pixels. */
/** @typedef {(change: Partial<State>) => void} Update */

/**
 * @param {PageSquare[]} board
 * @returns {State}
 */
export function initialState(board) {
  return {
    board,
    result: null,
    pinned: null,
    isRunning: false,
    notice: "",
    view: "bars",
    naming: "us_name",
    order: "board",
    sort: { column: "Simulated", isDescending: true },
    rentGroup: null,
    inspected: null,
  };
}

/**
 * The pinned result, once there is another to compare with it.
 * @param {State} state
 */
export const comparison = ({ pinned, result }) => (pinned === result ? null : pinned);

/**
 * The table's order after a click on a heading. Figures start with the largest, and a second click reverses.
 * @param {State} state
 * @param {string} column
 */
export function sortedBy({ sort }, column) {
  const isDescending = column === sort.column ? !sort.isDescending : column !== "No." && column !== "Square";
  return { sort: { column, isDescending } };
}
