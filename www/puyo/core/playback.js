// Steps through the frames of the chain on screen, and never changes the document. The state changes once a frame. The
// animation between two frames is in shell/animation.js.
import { taskOf } from "./state.js";

/** @import { State } from "./state.js" */

/**
 * @typedef {object} Playback
 * @property {"paused" | "chain" | "replay" | "auto"} mode `chain` stops at `until`. After a pause there, `replay` goes on
 *   to the next recorded move, and `auto` has the task make one.
 * @property {number} frame The frame on screen, or the one being moved to.
 * @property {number} [until] While a chain moves: the frame to stop at.
 */

export const MILLISECONDS = { start: 0, pop: 540, fall: 420, pause: 650 };

/** @param {State} state */
export const timelineOf = (state) => taskOf(state).timeline(state.doc);

/** @param {State} state */
export const frameOf = (state) => timelineOf(state).frames[state.playback.frame];

/** @param {State} state */
export const lastFrame = (state) => timelineOf(state).frames.length - 1;

/** @param {State} state */
export const isOver = (state) => state.playback.frame === lastFrame(state) && state.playback.until === undefined;

/**
 * A chain's totals up to a frame. Before the first pop, it gives those of the whole chain.
 * @param {import("../../pkg/puyo.js").Timeline} timeline
 * @param {number} frame
 */
export function soFar({ frames, links }, frame) {
  const fired = links.slice(0, frames[frame].link || undefined);
  /** @param {"score" | "nuisance"} figure */
  const sumOf = (figure) => fired.reduce((sum, link) => sum + link[figure], 0);
  return { chains: fired.length, score: sumOf("score"), nuisance: sumOf("nuisance") };
}

/** @param {State} state */
export const isMoving = ({ playback }) => playback.mode !== "paused";

/** @type {(state: State, frame: number) => void} */
export function seek(state, frame) {
  state.playback = { mode: "paused", frame: Math.max(0, Math.min(frame, lastFrame(state))) };
}

/** @type {(state: State, from: number, until: number, mode?: Playback["mode"]) => void} */
export function play(state, from, until, mode = "chain") {
  if (from < until) state.playback = { mode, frame: from + 1, until };
  else state.playback = { mode: mode === "chain" ? "paused" : mode, frame: from };
}

/**
 * Stops playback at the frame that the task rests on, and clears the message.
 * @param {State} state
 */
export function comeToRest(state) {
  seek(state, taskOf(state).restsAtEnd ? lastFrame(state) : 0);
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
