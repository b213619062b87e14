// Every way to change the work, and Undo. Each step remembers its document, so undoing never writes into another draft.
import { branchOf } from "../../common/keeping/document.js";
import { comeToRest } from "./playback.js";
import { isTemporary, readWork } from "./state.js";

/** @import { State } from "./state.js" */
/** @import { Work } from "./task.js" */

const MAX_UNDO_STEPS = 1000;

/**
 * Shows a copy, so that parts which hold for one piece of work start afresh when Undo returns to it.
 * @param {State} state
 * @param {Work} work
 */
function show(state, work) {
  state.work = { ...work };
  comeToRest(state);
}

/** @type {(state: State, gesture?: object) => void} */
function addUndoStep(state, gesture) {
  if (!gesture || gesture !== state.gesture) state.past = [...state.past.slice(1 - MAX_UNDO_STEPS), state.work];
  Object.assign(state, { future: [], ahead: [], left: isTemporary(state, state.work) ? state.left : [], gesture });
}

/**
 * Whether two pieces of work would make the same draft. How they are viewed does not count.
 * @type {(state: State, one: Work, other: Work) => boolean}
 */
function isSame({ kinds }, one, other) {
  /** @param {Work} work */
  const contentOf = (work) => JSON.stringify({ ...kinds[work.task].write(work), view: undefined });
  return contentOf(one) === contentOf(other);
}

/**
 * Changes how the work is viewed, without adding a step to undo.
 * @template {Work} Own
 * @param {State<Own>} state
 * @param {Partial<Own>} changes
 */
export const amend = (state, changes) => show(state, { ...state.work, ...changes });

/**
 * Changes the work, and adds a step to undo.
 * @template {Work} Own
 * @param {State<Own>} state
 * @param {Partial<Own>} changes
 * @param {object} [gesture] Changes in a row with the same gesture make a single step.
 */
export function takeStep(state, changes, gesture) {
  addUndoStep(state, gesture);
  amend(state, changes);
}

/**
 * `takeStep` for an edit. It does nothing if the edit changes nothing.
 * @type {typeof takeStep}
 */
export function commit(state, changes, gesture) {
  if (!isSame(state, state.work, { ...state.work, ...changes })) {
    takeStep(state, { origin: undefined, ...changes }, gesture);
  }
}

/**
 * `commit` for an edit that discards much, such as Clear. It goes on in a new document, so the earlier draft stays. One
 * gesture starts only one new document.
 * @type {typeof takeStep}
 */
export function replace(state, changes, gesture) {
  const { work, past } = state;
  const hasBranched = gesture && gesture === state.gesture && past.at(-1)?.document !== work.document;
  if (hasBranched) return commit(state, changes, gesture);
  state.gesture = undefined;
  commit(state, { ...changes, document: branchOf(work.document) }, gesture);
}

/**
 * Puts other work on the field.
 * @template {Work} Other
 * @param {State} state
 * @param {Other} work
 */
export function open(state, work) {
  if (state.hasOpened) addUndoStep(state);
  state.hasOpened = true;
  show(state, work);
}

/** @type {(state: State, setup: import("./task.js").Setup, document?: Work["document"]) => void} */
export const openSetup = (state, setup, document) => open(state, readWork(state.kinds, setup, document));

/**
 * Shows the work that Back or Forward led to. If it is among the undo steps, those before it can still be undone.
 * @param {State} state
 * @param {Work} work
 */
export function returnTo(state, work) {
  const steps = [...state.past, state.work, ...state.ahead];
  /** @param {Work} step */
  const isIt = (step) => step.document === work.document && isSame(state, step, work);
  const index = isIt(state.work) ? state.past.length : steps.findLastIndex(isIt);
  if (index < 0) return open(state, work);
  Object.assign(state, { past: steps.slice(0, index), future: [], ahead: steps.slice(index + 1) });
  Object.assign(state, { left: [], gesture: undefined });
  show(state, work);
}

/** @param {State} state */
export function undo(state) {
  const { work } = state;
  const earlier = state.past.pop();
  if (!earlier) return;
  Object.assign(state, { future: [...state.future, work], ahead: [], left: [], gesture: undefined });
  // If moves were taken back since that step, stay at this move rather than jump ahead.
  const isRewound = earlier.document === work.document && Number(earlier.played) > Number(work.played);
  show(state, isRewound && earlier.task === work.task ? { ...earlier, played: work.played } : earlier);
}

/** @param {State} state */
export function redo(state) {
  const later = state.future.pop();
  if (!later) return;
  Object.assign(state, { past: [...state.past, state.work], left: [], gesture: undefined });
  show(state, later);
}
