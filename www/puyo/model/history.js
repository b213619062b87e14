// Every way in which the work is replaced.
import { timelineOf } from "./analysis.js";
import { createWork, positionOf } from "./state.js";

/** @import { Position } from "../../pkg/chainlab.js" */
/** @import { Source, State, Work } from "./state.js" */

const MAX_UNDO_STEPS = 1000;

/**
 * Stops playback where work is done: on the field being edited, or after the last move's chain.
 * @param {State} state
 */
export function comeToRest(state) {
  state.time = state.target = state.work.mode === "play" ? timelineOf(state.work).frames.length - 1 : 0;
  state.replayWait = state.message = undefined;
}

/**
 * Changes the work without making a step to undo.
 * @param {State} state
 * @param {Partial<Work>} changes
 */
export function amend(state, changes) {
  state.work = { ...state.work, ...changes };
  state.aim = undefined;
  state.chosenTrigger = 0;
  comeToRest(state);
}

/**
 * @param {State} state
 * @param {object} [gesture]
 */
function remember(state, gesture) {
  if (!gesture || gesture !== state.gesture) state.past = [...state.past.slice(1 - MAX_UNDO_STEPS), state.work];
  state.future = [];
  state.gesture = gesture;
}

/**
 * Changes the work as one step to undo.
 * @param {State} state
 * @param {Partial<Work>} changes
 * @param {object} [gesture] Changes in a row with the same gesture make a single step.
 */
export function commit(state, changes, gesture) {
  const [before, after] = [state.work, { ...state.work, ...changes }].map((work) => JSON.stringify(positionOf(work)));
  if (before === after) return;
  remember(state, gesture);
  state.source = "user";
  amend(state, { played: 0, origin: undefined, ...changes });
}

/**
 * Puts other work on the field, in a draft of its own so that the present one is kept.
 * @param {State} state
 * @param {Position & Partial<Work>} contents
 * @param {Source} source
 */
export function open(state, contents, source) {
  const work = createWork(contents);
  if (state.source === "stock") work.id = state.work.id;
  remember(state);
  state.source = source;
  amend(state, work);
}

/**
 * @param {State} state
 * @param {Work[]} from
 * @param {Work[]} to
 */
function travel(state, from, to) {
  const work = from.pop();
  if (!work) return;
  to.push(state.work);
  state.gesture = undefined;
  state.source = "user";
  amend(state, work);
}

/** @param {State} state */
export const undo = (state) => travel(state, state.past, state.future);

/** @param {State} state */
export const redo = (state) => travel(state, state.future, state.past);
