// Moves through the frames of the chain on show. None of this touches the work. The state changes only from one frame
// to the next: the motion in between is the board's own.
import { kindOf } from "./state.js";

/** @import { State } from "./state.js" */

/**
 * @typedef {object} Playback
 * @property {number} frame The one on show, or under way.
 * @property {number} [until] While frames move: the last of them.
 * @property {(state: never) => void} [sequel] What follows by itself, after a pause.
 */

const MILLISECONDS = { start: 0, pop: 620, fall: 340, pause: 650 };

/** @param {State} state */
export const timelineOf = (state) => kindOf(state).timeline(state.work);

/** @param {State} state */
export const frameOf = (state) => timelineOf(state).frames[state.playback.frame];

/** @param {State} state */
export const lastFrame = (state) => timelineOf(state).frames.length - 1;

/** @param {State} state */
export const isOver = (state) => state.playback.frame === lastFrame(state) && state.playback.until === undefined;

/**
 * What a chain has come to by a frame. Before its first pop, that is all that it will.
 * @param {import("../../pkg/chainlab.js").PageTimeline} timeline
 * @param {number} frame
 */
export function soFar({ frames, links }, frame) {
  const fired = links.slice(0, frames[frame].link || undefined);
  /** @param {"score" | "nuisance"} figure */
  const sumOf = (figure) => fired.reduce((sum, link) => sum + link[figure], 0);
  return { chains: fired.length, score: sumOf("score"), nuisance: sumOf("nuisance") };
}

/** @param {State} state */
export const isMoving = ({ playback }) => playback.until !== undefined || playback.sequel !== undefined;

/** @type {(state: State, frame: number) => void} */
export function seek(state, frame) {
  state.playback = { frame: Math.max(0, Math.min(frame, lastFrame(state))) };
}

/** @type {(state: State, from: number, until: number, sequel?: Playback["sequel"]) => void} */
export function play(state, from, until, sequel) {
  state.playback = from < until ? { frame: from + 1, until, sequel } : { frame: from, sequel };
}

/**
 * Stops playback where the player works, and takes the last message away.
 * @param {State} state
 */
export function comeToRest(state) {
  seek(state, kindOf(state).restingFrame && lastFrame(state));
  state.message = undefined;
}

/** @param {State} state */
export const stepBack = (state) => seek(state, state.playback.frame - 1);

/**
 * A step that is still under way is finished first.
 * @param {State} state
 */
export function stepForward(state) {
  const { frame } = state.playback;
  play(state, frame, Math.min(frame + 1, lastFrame(state)));
}

/** @param {State} state */
export function togglePlayback(state) {
  const { frame } = state.playback;
  if (isMoving(state)) seek(state, frame);
  else play(state, isOver(state) ? 0 : frame, lastFrame(state));
}

/**
 * How long the frame under way, or the pause, takes at the usual speed.
 * @param {State} state
 */
export const durationOf = (state) => MILLISECONDS[state.playback.until === undefined ? "pause" : frameOf(state).kind];

/**
 * Goes on once that time is up.
 * @param {State} state
 */
export function advance(state) {
  const { frame, until, sequel } = state.playback;
  if (until !== undefined) return play(state, frame, until, sequel);
  seek(state, frame);
  sequel?.(/** @type {never} */ (state));
}
