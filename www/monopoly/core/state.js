// The tab's one state object. What belongs to a single question is in a slice of its own.
import { rememberLast } from "../../common/remember.js";
import { newId } from "../../common/storage.js";
import { page_board } from "../../pkg/monopoly.js";
import { checkRequest, EXAMPLE, isSameRun } from "./settings.js";

/** @import { Question, QuestionUi } from "./question.js" */
/** @import { Settings } from "./settings.js" */

/**
 * @typedef {object} Run This tab's document. Each question is a page of it.
 * @property {string} id
 * @property {Settings} settings
 * @property {boolean} isSeedFixed Whether the seed was typed or came in a URL. If not, the next run draws a new one.
 */

/**
 * @typedef {object} State
 * @property {Record<string, Question & { load(): Promise<{ default: QuestionUi }> }>} questions The questions, by name.
 * @property {Record<string, QuestionUi>} loaded
 * @property {string} question
 * @property {Record<string, string>} views The view that each question last showed.
 * @property {Run} run
 * @property {(typeof NAMINGS)[number]} naming
 * @property {import("../../pkg/monopoly.js").SquareFacts[]} board
 * @property {number | null} inspected The square whose details are shown.
 * @property {import("../../common/slice.js").HasSlices["slices"]} slices
 * @property {import("../../common/refusal.js").Message} [message] Why a URL did not open, or a run failed.
 */

/** @typedef {{ width: number }} Sized The width that a chart may take, in pixels. */

/** Being in jail is a place of its own, numbered after the last square. */
export const IN_JAIL = 40;
export const NAMINGS = /** @type {const} */ (["us_name", "uk_name", "code"]);

/** The squares, the cards and the limits. */
export const facts = rememberLast(page_board);

/**
 * The classic UK cards name UK squares, so they bring the UK names with them.
 * @param {State} state
 */
export const namingOf = ({ naming, run }) =>
  naming === "us_name" && run.settings.options.edition === "uk_classic" ? "uk_name" : naming;

/** @type {(questions: State["questions"]) => State} */
export const createState = (questions) => ({
  questions,
  loaded: {},
  question: Object.keys(questions)[0],
  views: Object.fromEntries(Object.entries(questions).map(([name, { views }]) => [name, views[0]])),
  run: { id: newId(), settings: checkRequest(EXAMPLE), isSeedFixed: false },
  naming: NAMINGS[0],
  board: facts().squares,
  inspected: null,
  slices: new Map(),
});

/**
 * A run with different settings is a new document, so it gets its own history entry.
 * @type {(state: State, settings: Settings, isSeedFixed: boolean, id?: string) => void}
 */
export function openRun(state, settings, isSeedFixed, id) {
  id ??= isSameRun(state.run.settings, settings) ? state.run.id : newId();
  Object.assign(state, { run: { id, settings, isSeedFixed }, message: undefined });
}

/** @param {State} state What is on screen keeps its history entry, so that Back undoes the change that follows. */
export const startEntry = (state) => openRun(state, state.run.settings, state.run.isSeedFixed, newId());

/** @type {(state: State, view: string) => void} */
export function chooseView(state, view) {
  state.views = { ...state.views, [state.question]: view };
}
