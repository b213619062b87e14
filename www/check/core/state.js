// The tab's one state object. Its work holds the text of each box, exactly as it was typed.
import { newDocument } from "../../common/keeping/document.js";

/**
 * @typedef {object} Work It is replaced, never changed.
 * @property {import("../../common/keeping/document.js").Document} document
 * @property {(typeof PROBLEMS)[number]} problem
 * @property {Record<string, string>} fields The URL's fields. A missing one has its usual value.
 */

/**
 * @typedef {object} State
 * @property {Work} [work] It is missing until the tab has opened.
 * @property {Record<Work["problem"], Kind>} kinds
 * @property {Partial<Record<Work["problem"], Problem>>} loaded
 * @property {import("../../common/part.js").HasParts["parts"]} parts
 * @property {import("../../common/refusal.js").Message} [message]
 */

/** @typedef {import("../../common/store.js").Store<State> & { pool: import("../worker.js").Pool }} Tab */

/**
 * What the tab knows of a problem before it is fetched.
 * @typedef {object} Kind
 * @property {string[]} fields The names of the problem's own fields.
 * @property {(tab: Tab, text: string, isInBox: boolean) => boolean} paste Tells whether it took the text.
 * @property {() => Promise<{ default: Problem }>} load
 */

/**
 * What a problem's folder gives the tab.
 * @typedef {object} Problem
 * @property {(tab: Tab) => import("../../common/html.js").View} view
 * @property {import("../../common/jobs.js").Job<Tab>[]} jobs
 */

export const PROBLEMS = /** @type {const} */ (["baekjoon", "euler"]);

/** @type {(kinds: State["kinds"]) => State} */
export const createState = (kinds) => ({ kinds, loaded: {}, parts: new Map() });

/** @param {State} state */
export const fieldsOf = ({ work }) => work?.fields ?? {};

/** @type {(state: State, changes: Partial<Work>) => void} */
export function change(state, changes) {
  state.work = { document: newDocument(), problem: PROBLEMS[0], fields: {}, ...state.work, ...changes };
  state.message = undefined;
}

/** @typedef {Record<string, string | undefined>} Changes A field that is `undefined` goes back to its usual value. */

/** @type {(state: State, changes: Changes) => void} */
export function type(state, changes) {
  const fields = Object.entries({ ...fieldsOf(state), ...changes }).filter(([, value]) => value !== undefined);
  change(state, { fields: /** @type {Work["fields"]} */ (Object.fromEntries(fields)) });
}

/**
 * Makes the changes in a new history entry, so that Back restores what they replace.
 * @type {(state: State, changes: Changes, problem: Work["problem"]) => void}
 */
export function startOver(state, changes, problem) {
  type(state, changes);
  change(state, { document: newDocument(), problem });
}
