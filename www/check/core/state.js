// The tab's one state object. Its document holds the text of each box, exactly as it was typed.

import { newId } from "../../common/storage.js";
import { remember } from "./saving.js";

/**
 * @typedef {object} Doc It is replaced, never changed.
 * @property {string} id
 * @property {"baekjoon" | "euler"} problem The page that is on screen.
 * @property {Record<string, string>} fields The URL's fields. A missing one has its usual value.
 */

/**
 * @typedef {object} State
 * @property {Doc} doc
 * @property {Partial<Record<Doc["problem"], ProblemUi>>} loaded
 * @property {import("../../common/slice.js").HasSlices["slices"]} slices
 * @property {import("../../common/refusal.js").Message} [message]
 */

/** @typedef {import("../../common/store.js").Store<State> & { pool: import("../worker.js").Pool }} Tab */

/**
 * What the tab knows of a problem before it is fetched.
 * @typedef {object} Problem
 * @property {(tab: Tab, given: import("../../common/page.js").Given) => boolean} paste Tells whether it took the text.
 * @property {() => Promise<{ default: ProblemUi }>} load
 */

/**
 * What a problem's folder gives the tab.
 * @typedef {object} ProblemUi
 * @property {(tab: Tab) => import("../../common/html.js").View} view
 * @property {import("../../common/jobs.js").Job<Tab>[]} [jobs]
 */

/** @type {() => State} */
export const createState = () => ({
  doc: { id: newId(), problem: "baekjoon", fields: {} },
  loaded: {},
  slices: new Map(),
});

/** @type {(state: State, changes: Partial<Doc>) => void} */
export function change(state, changes) {
  state.doc = { ...state.doc, ...changes };
  state.message = undefined;
}

/** @typedef {Record<string, string | undefined>} Changes A field that is `undefined` goes back to its usual value. */

/** @type {(state: State, changes: Changes) => void} */
export function type(state, changes) {
  const entries = Object.entries({ ...state.doc.fields, ...changes });
  const fields = Object.fromEntries(entries.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])));
  change(state, { fields });
  remember(state.doc);
}

/** @type {(state: State, changes: Changes) => void} Goes on in a new document, so that Back restores what this replaces. */
export function startOver(state, changes) {
  change(state, { id: newId() });
  type(state, changes);
}
