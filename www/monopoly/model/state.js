import { page_board } from "../engine.js";
import { isSameRun } from "./settings.js";

/** @import { Words } from "../../locales/locale.js" */
/** @import { PageGroup, PageSquare } from "../../pkg/chainlab.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Result } from "./result.js" */

/** @typedef {keyof Words["monopoly"]["table"]["columns"]} ColumnName */

/**
 * @typedef {object} Run The one that is open.
 * @property {import("../../common/keeping/document.js").Document} document
 * @property {Settings} settings
 * @property {boolean} isSeedFixed It was typed, or came in a link. Otherwise the next run draws another.
 */

/** The ways to look at a result that a link keeps. The first of each is the usual one. */
export const LOOKS = /** @type {const} */ ({
  view: ["bars", "board", "convergence", "table", "rent"],
  naming: ["us_name", "uk_name", "code"],
  order: ["board", "ranked"],
});

/** @typedef {{ -readonly [Key in keyof typeof LOOKS]: (typeof LOOKS)[Key][number] }} Look */

/** @type {Look} */
export const USUAL_LOOK = { view: LOOKS.view[0], naming: LOOKS.naming[0], order: LOOKS.order[0] };

/**
 * @typedef {object} State
 * @property {Run} [run]
 * @property {Settings | null} pin What is pinned; `pinned` is its result, once that is counted.
 * @property {PageSquare[]} board
 * @property {Result | null} result The latest; it stays until another run has counted something.
 * @property {Result | null} pinned
 * @property {boolean} isRunning
 * @property {import("../../common/refusal.js").Message} [message] News about a link or a failed run.
 * @property {Look["view"]} view
 * @property {Look["naming"]} naming
 * @property {Look["order"]} order Of the bars.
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
    run: undefined,
    pin: null,
    result: null,
    pinned: null,
    isRunning: false,
    message: undefined,
    ...USUAL_LOOK,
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
 * @param {State} state
 * @param {Run} run
 * @param {Partial<State>} rest
 */
export const openRun = (state, run, rest) => Object.assign(state, { run, message: undefined, ...rest });

/** @param {State} state */
export function togglePin(state) {
  state.pinned = state.pin ? null : state.result;
  state.pin = state.pinned?.settings ?? null;
}

/**
 * The pinned result, once there is another to compare with it.
 * @param {State} state
 */
export function comparison({ pinned, result }) {
  const isItself = pinned?.played === result?.played && pinned && result && isSameRun(pinned.settings, result.settings);
  return isItself ? null : pinned;
}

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
