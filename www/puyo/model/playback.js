// Moves through the frames of the chain on show. None of this touches the field being edited.
import { timelineOf } from "./analysis.js";
import { replayNextMove } from "./playing.js";

/** @import { State } from "./state.js" */

const FRAME_MILLISECONDS = { start: 0, pop: 620, fall: 340 };

/** @param {State} state */
export const lastFrame = (state) => timelineOf(state.work).frames.length - 1;

/** @param {State} state */
export const isAtRest = (state) => state.time === lastFrame(state);

/** @param {State} state */
export const isMoving = (state) => state.time < state.target || state.replayWait !== undefined;

/**
 * @param {State} state
 * @param {number} frame
 */
export function seek(state, frame) {
  state.time = state.target = Math.max(0, Math.min(frame, lastFrame(state)));
  state.replayWait = undefined;
}

/** @param {State} state */
export const stepBack = (state) => seek(state, Math.ceil(state.time) - 1);

/**
 * A step that is still under way is finished first.
 * @param {State} state
 */
export function stepForward(state) {
  seek(state, Math.min(state.target, Math.floor(state.time) + 1));
  state.target = Math.min(state.time + 1, lastFrame(state));
}

/** @param {State} state */
export function togglePlayback(state) {
  if (isMoving(state)) return seek(state, Math.ceil(state.time));
  if (state.time === lastFrame(state)) state.time = 0;
  state.target = lastFrame(state);
}

/**
 * @param {State} state
 * @param {number} milliseconds
 */
export function advance(state, milliseconds) {
  const elapsed = milliseconds * state.speed;
  if (state.time < state.target) {
    const { kind } = timelineOf(state.work).frames[Math.floor(state.time) + 1];
    state.time = Math.min(state.time + elapsed / FRAME_MILLISECONDS[kind], state.target);
  } else if (state.replayWait !== undefined) {
    state.replayWait -= elapsed;
    if (state.replayWait <= 0) replayNextMove(state);
  }
}
