// Every way in which the work is replaced. Each piece of work names its document, so undo never writes into another.
import { branchOf } from "../../common/keeping/document.js";
import { gameOf, timelineOf } from "./analysis.js";
import { countMoves } from "./lines.js";
import { createWork } from "./state.js";

/** @import { Contents, State, Work } from "./state.js" */

const MAX_UNDO_STEPS = 1000;
/** A change that loses this many moves leaves the game behind as a draft of its own. */
const MANY_MOVES = 10;

/**
 * Stops playback where work is done: on the field being edited, or after the last move's chain.
 * @param {State} state
 */
export function comeToRest(state) {
  state.time = state.target = state.work.mode === "play" ? timelineOf(state.work).frames.length - 1 : 0;
  state.replayWait = state.message = undefined;
}

/**
 * @param {State} state
 * @param {Work} work
 */
function show(state, work) {
  const played = work.played && gameOf(work).moves.length;
  state.work = played === work.played ? work : { ...work, played };
  state.aim = undefined;
  state.chosenTrigger = 0;
  comeToRest(state);
}

/**
 * Changes how the work is looked at, which is no step to undo.
 * @param {State} state
 * @param {Partial<Work>} changes
 */
export const amend = (state, changes) => show(state, { ...state.work, ...changes });

/**
 * @param {State} state
 * @param {object} [gesture]
 */
function remember(state, gesture) {
  if (!gesture || gesture !== state.gesture) state.past = [...state.past.slice(1 - MAX_UNDO_STEPS), state.work];
  [state.future, state.ahead] = [[], []];
  state.gesture = gesture;
}

/**
 * Looks further on as a step to undo, for a move that follows the recorded one.
 * @param {State} state
 * @param {Partial<Work>} changes
 */
export function takeStep(state, changes) {
  remember(state);
  amend(state, changes);
}

/** @type {(work: Work, changes: Partial<Work>) => boolean} */
const isChangedBy = (work, changes) =>
  Object.entries(changes).some(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(work[/** @type {keyof Work} */ (key)]),
  );

/**
 * Changes the work as one step to undo, and stays on the same move as far as the game still goes.
 * @param {State} state
 * @param {Partial<Work>} changes
 * @param {object} [gesture] Changes in a row with the same gesture make a single step.
 */
export function commit(state, changes, gesture) {
  const { work } = state;
  if (!isChangedBy(work, changes)) return;
  const lost = countMoves(work) - countMoves({ ...work, ...changes });
  // An exercise and a link's answer hold only for the puzzle that they came with.
  const stale = changes.rows && { exercise: undefined, guess: undefined, answer: undefined };
  remember(state, gesture);
  amend(state, {
    origin: undefined,
    ...stale,
    ...changes,
    ...(lost >= MANY_MOVES && { document: branchOf(work.document) }),
  });
}

/**
 * A change that discards much. The work goes on in a new document, so the earlier one can be had after a reload too.
 * @param {State} state
 * @param {Partial<Work>} changes
 * @param {object} [gesture] It leaves one document behind, however many changes it makes.
 */
export function replace(state, changes, gesture) {
  const { work, past } = state;
  if (!isChangedBy(work, changes)) return;
  const hasBranched = gesture && gesture === state.gesture && past.at(-1)?.document !== work.document;
  if (hasBranched) return commit(state, changes, gesture);
  state.gesture = undefined;
  commit(state, changes, gesture);
  amend(state, { document: branchOf(work.document) });
}

/**
 * Puts other work on the field, as a document of its own.
 * @param {State} state
 * @param {Contents} contents
 */
export function open(state, contents) {
  if (state.hasOpened) remember(state);
  state.hasOpened = true;
  show(state, createWork(contents));
}

/**
 * Follows Back or Forward. Where the work is still among the steps, those before it can be undone again.
 * @param {State} state
 * @param {Contents} contents
 */
export function returnTo(state, contents) {
  const steps = [...state.past, state.work, ...state.ahead];
  /** @param {Work} work */
  const isIt = (work) =>
    work.document === contents.document && !isChangedBy(work, { rows: contents.rows, queue: contents.queue });
  const index = isIt(state.work) ? state.past.length : steps.findLastIndex(isIt);
  if (index < 0) return open(state, contents);
  [state.past, state.future, state.ahead] = [steps.slice(0, index), [], steps.slice(index + 1)];
  state.gesture = undefined;
  show(state, createWork(contents));
}

/** @param {State} state */
export function undo(state) {
  const { work } = state;
  const earlier = state.past.pop();
  if (!earlier) return;
  state.future.push(work);
  state.ahead = [];
  state.gesture = undefined;
  // After a rewind, the earlier work stands further on, in an attempt that the player has left.
  show(
    state,
    earlier.document === work.document ? { ...earlier, played: Math.min(earlier.played, work.played) } : earlier,
  );
}

/** @param {State} state */
export function redo(state) {
  const later = state.future.pop();
  if (!later) return;
  state.past.push(state.work);
  state.gesture = undefined;
  show(state, later);
}
