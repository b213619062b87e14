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

/** The place after the last square. */
export const IN_JAIL = 40;
export const LAST_STEP = 60;

/** @type {(last: number) => number[]} */
const upTo = (last) => [...Array(last + 1).keys()];

/** The ways to look at a game that a link keeps, and the values of each. */
export const LOOKS = {
  view: /** @type {const} */ (["bars", "board", "table", "causes", "convergence", "next", "chain", "matrix", "rent"]),
  naming: /** @type {const} */ (["us_name", "uk_name", "code"]),
  order: /** @type {const} */ (["board", "ranked"]),
  from: upTo(IN_JAIL),
  ahead: upTo(10).slice(1),
  step: upTo(LAST_STEP),
  opponents: upTo(7).slice(1),
};

/** @typedef {Record<number, number>} Marks For each marked square, its level of rent. */
/** @typedef {{ [Key in keyof typeof LOOKS]: (typeof LOOKS)[Key][number] } & { marks: Marks }} Look */

/**
 * "What happens next" opens on the choice that players argue about: in jail, facing the oranges with three houses.
 * @type {Look}
 */
export const USUAL_LOOK = {
  view: "bars",
  naming: "us_name",
  order: "board",
  from: IN_JAIL,
  ahead: 1,
  step: 1,
  opponents: 3,
  marks: { 16: 4, 18: 4, 19: 4 },
};

/** The view that each question opens on. */
export const FIRST_VIEWS = /** @type {const} */ ({ landing: "bars", next: "next", chain: "chain", rent: "rent" });

/** @param {State} state */
export function questionOf({ view }) {
  return view === "next" || view === "rent" ? view : view === "chain" || view === "matrix" ? "chain" : "landing";
}

/**
 * The classic cards come with their own board.
 * @param {State} state
 */
export const namingOf = ({ naming, run }) =>
  naming === "us_name" && run?.settings.options.edition === "uk_classic" ? "uk_name" : naming;

/**
 * @typedef {object} Lab
 * @property {Run} [run]
 * @property {Settings | null} pin What is pinned; `pinned` is its result, once that is counted.
 * @property {PageSquare[]} board
 * @property {Result | null} result The latest; it stays until another run has counted something.
 * @property {Result | null} pinned
 * @property {boolean} isRunning
 * @property {import("../../common/refusal.js").Message} [message] News about a link or a failed run.
 * @property {number} turnsWaiting Those of a run that is too long to start without being asked.
 * @property {"stand" | "mark"} tapping What a tap on the board does.
 * @property {boolean} isSpreading Whether the turns of the chain step on by themselves.
 * @property {{ column: ColumnName, isDescending: boolean }} sort Of the table.
 * @property {PageGroup | null} rentGroup The set shown property by property; null for the one that pays back soonest.
 * @property {number | null} inspected The square whose details are shown.
 */

/** @typedef {Lab & Look} State */
/** @typedef {State & { run: Run }} Opened */
/** @typedef {{ width: number }} Sized With the room that a chart has, in pixels. */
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
    turnsWaiting: 0,
    tapping: "stand",
    isSpreading: false,
  };
}

/**
 * @param {State} state
 * @returns {state is Shown}
 */
export const hasResult = (state) => state.result !== null;

/**
 * @param {State} state
 * @returns {state is Opened}
 */
export const isOpened = (state) => state.run !== undefined;

/**
 * @param {State} state
 * @param {Run} run
 * @param {Partial<State>} rest
 */
export const openRun = (state, run, rest) =>
  Object.assign(state, { run, message: undefined, turnsWaiting: 0, ...rest });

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
