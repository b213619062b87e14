// Every way in which the work is replaced. Each piece of work names its document, so undo never writes into another.
import { branchOf } from "../../common/keeping/document.js";
import { comeToRest } from "./playback.js";
import { isPassing, readWork } from "./state.js";

/** @import { State } from "./state.js" */
/** @import { Work } from "./task.js" */

const MAX_UNDO_STEPS = 1000;

/**
 * The copy tells this showing from an earlier one of the same work, for the parts that hold only meanwhile.
 * @param {State} state
 * @param {Work} work
 */
function show(state, work) {
  state.work = { ...work };
  comeToRest(state);
}

/** @type {(state: State, gesture?: object) => void} */
function remember(state, gesture) {
  if (!gesture || gesture !== state.gesture) state.past = [...state.past.slice(1 - MAX_UNDO_STEPS), state.work];
  Object.assign(state, { future: [], ahead: [], left: isPassing(state, state.work) ? state.left : [], gesture });
}

/**
 * Whether two pieces of work would make the same draft, however they are looked at.
 * @type {(state: State, one: Work, other: Work) => boolean}
 */
function isSame({ kinds }, one, other) {
  /** @param {Work} work */
  const contentOf = (work) => JSON.stringify({ ...kinds[work.task].write(work), view: undefined });
  return contentOf(one) === contentOf(other);
}

/**
 * Changes how the work is looked at, which is no step to undo.
 * @template {Work} Own
 * @param {State<Own>} state
 * @param {Partial<Own>} changes
 */
export const amend = (state, changes) => show(state, { ...state.work, ...changes });

/**
 * The same as a step to undo.
 * @template {Work} Own
 * @param {State<Own>} state
 * @param {Partial<Own>} changes
 * @param {object} [gesture] Changes in a row with the same gesture make a single step.
 */
export function takeStep(state, changes, gesture) {
  remember(state, gesture);
  amend(state, changes);
}

/**
 * An edit, unless it would change nothing.
 * @type {typeof takeStep}
 */
export function commit(state, changes, gesture) {
  if (!isSame(state, state.work, { ...state.work, ...changes })) {
    takeStep(state, { origin: undefined, ...changes }, gesture);
  }
}

/**
 * An edit that discards much. It goes on in a new document, so the earlier one can be had after a reload too. A gesture
 * leaves one document behind, however many changes it makes.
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
  if (state.hasOpened) remember(state);
  state.hasOpened = true;
  show(state, work);
}

/** @type {(state: State, setup: import("./task.js").Setup, document?: Work["document"]) => void} */
export const openSetup = (state, setup, document) => open(state, readWork(state.kinds, setup, document));

/**
 * Follows Back or Forward. Where the work is still among the steps, those before it can be undone again.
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
  // After a rewind, the earlier work stands further on, in an attempt that the player has left.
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
