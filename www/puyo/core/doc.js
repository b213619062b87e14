// Every way to change the document on screen, and Undo. A document is replaced, never changed in place.
import { newId } from "../../common/storage.js";
import { comeToRest, timelineOf } from "./playback.js";
import { readDoc, taskOf } from "./state.js";

/** @import { State } from "./state.js" */
/** @import { Doc, UrlData } from "./task.js" */

const MAX_UNDO_STEPS = 1000;

/** @type {(origin?: string) => Omit<Doc, "task">} */
export const newDoc = (origin) => ({ id: newId(), draft: newId(), revision: 0, past: [], future: [], origin });

/** @type {(state: State, doc: Doc) => void} If its `id` is another, it gets a history entry. */
export function open(state, doc) {
  state.doc = doc;
  comeToRest(state);
}

/** @type {(state: State, data: UrlData) => void} */
export const openData = (state, data) => open(state, readDoc(state.tasks, data));

/**
 * Changes how the document is viewed, such as the move on screen. Undo leaves such changes alone.
 * @type {<Own extends Doc>(state: State<Own>, changes: Partial<Own>) => void}
 */
export function changeView(state, changes) {
  const timeline = timelineOf(state);
  state.doc = { ...state.doc, ...changes };
  if (timelineOf(state) !== timeline) comeToRest(state);
}

/** @type {(doc: Doc, changes: object) => Partial<Doc>} The values that these changes would replace. */
const replacedBy = (doc, changes) =>
  Object.fromEntries(Object.keys(changes).map((key) => [key, Reflect.get(doc, key)]));

/** @type {(doc: Doc, gesture?: object) => Partial<Doc> | undefined} */
const undoStepOf = ({ past, future }, gesture) =>
  gesture && future.length === 0 && past.at(-1)?.gesture === gesture ? past.at(-1)?.values : undefined;

/**
 * A change that can be undone, but that is not an edit, such as a look at another variation. Changes in a row with the
 * same gesture, and in the same draft, are undone together.
 * @type {<Own extends Doc>(state: State<Own>, changes: Partial<Own>, gesture?: object) => void}
 */
export function changeWithUndo(state, changes, gesture) {
  const { doc } = state;
  const begun = (changes.draft ?? doc.draft) === doc.draft && undoStepOf(doc, gesture);
  const step = { values: { ...replacedBy(doc, changes), ...begun }, gesture };
  const past = [...doc.past.slice(1 - MAX_UNDO_STEPS, begun ? -1 : undefined), step];
  open(state, { ...doc, ...changes, past, future: [] });
}

/**
 * An edit, which is saved in the document's draft. One that discards much, such as Clear, goes on in a new draft.
 * @template {Doc} Own
 * @param {State<Own>} state
 * @param {Partial<Own>} changes
 * @param {{ gesture?: object, discardsMuch?: boolean }} [how] One gesture starts only one new draft.
 */
export function edit(state, changes, { gesture, discardsMuch } = {}) {
  const { doc } = state;
  const needsDraft = !doc.draft || (discardsMuch && !undoStepOf(doc, gesture)?.draft);
  const marks = { origin: undefined, revision: doc.revision + 1, ...(needsDraft && { draft: newId() }) };
  changeWithUndo(state, { ...changes, ...marks }, gesture);
}

/** @type {<Own extends Doc>(state: State<Own>, changes: Partial<Own>) => boolean} How it is viewed does not count. */
export function changesNothing(state, changes) {
  /** @param {Doc} doc */
  const contentOf = (doc) => JSON.stringify({ ...taskOf(state).write(doc), view: undefined });
  return contentOf({ ...state.doc, ...changes }) === contentOf(state.doc);
}

/** @type {(state: State, from: "past" | "future", to: "past" | "future") => void} */
function retrace(state, from, to) {
  const { doc } = state;
  const { values } = doc[from].at(-1) ?? {};
  if (!values) return;
  const steps = { [from]: doc[from].slice(0, -1), [to]: [...doc[to], { values: replacedBy(doc, values) }] };
  open(state, { ...doc, ...values, ...steps, revision: doc.revision + Number("revision" in values) });
}

/** @param {State} state */
export function undo(state) {
  const { played = 0 } = state.doc;
  retrace(state, "past", "future");
  // If moves were taken back since that step, stay at this move rather than jump ahead.
  if ((state.doc.played ?? 0) > played) changeView(state, { played });
}

/** @param {State} state */
export const redo = (state) => retrace(state, "future", "past");
