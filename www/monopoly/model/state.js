import { page_board } from "../engine.js";

/** @import { Words } from "../../locales/locale.js" */
/** @import { PageGroup, PageSquare } from "../../pkg/chainlab.js" */
/** @import { Result } from "./result.js" */

/** @typedef {keyof Words["monopoly"]["table"]["columns"]} ColumnName */

/**
 * @typedef {object} State
 * @property {PageSquare[]} board
 * @property {Result | null} result The latest; it stays until another run has counted something.
 * @property {Result | null} pinned
 * @property {boolean} isRunning
 * @property {import("../../common/refusal.js").Message} [message] News about a link or a failed run.
 * @property {keyof Words["monopoly"]["views"]["names"]} view
 * @property {keyof Words["monopoly"]["views"]["namings"]} naming
 * @property {keyof Words["monopoly"]["views"]["orders"]} order Of the bars.
 * @property {{ column: ColumnName, isDescending: boolean }} sort Of the table.
 * @property {PageGroup | null} rentGroup The set shown property by property; null for the one that pays back soonest.
 * @property {number | null} inspected The square whose details are shown.
 * @property {number} width The room that a chart has, in pixels.
 */

/** @typedef {State & { result: Result }} Shown A state with something to show. */
/** @typedef {import("../../common/store.js").Store<State>} Store */

/** @returns {State} */
export function createState() {
  return {
    board: page_board(),
    result: null,
    pinned: null,
    isRunning: false,
    message: undefined,
    view: "bars",
    naming: "us_name",
    order: "board",
    sort: { column: "simulated", isDescending: true },
    rentGroup: null,
    inspected: null,
    width: 0,
  };
}

/**
 * @param {State} state
 * @returns {state is Shown}
 */
export const hasResult = (state) => state.result !== null;

/**
 * The pinned result, once there is another to compare with it.
 * @param {State} state
 */
export const comparison = ({ pinned, result }) => (pinned === result ? null : pinned);

/**
 * Figures start with the largest, and choosing a column again reverses it.
 * @param {State} state
 * @param {ColumnName} column
 */
export function sortBy(state, column) {
  const { sort } = state;
  const isDescending = column === sort.column ? !sort.isDescending : column !== "number" && column !== "name";
  state.sort = { column, isDescending };
}
