// What one picture of the field shows.
import { defineSwitch } from "../../common/preferences.js";
import { timelineOf } from "./playback.js";
import { uiOf } from "./state.js";

/** @import { Fall, Frame, Needed } from "../../pkg/puyo.js" */
/** @import { State } from "./state.js" */

/**
 * @typedef {object} Scene
 * @property {string[]} rows
 * @property {number[]} [fates] For each cell, the link in which its puyo pops, or 0.
 * @property {number[]} [stalled] The cells of the groups of three that the chain leaves.
 * @property {number[]} [ghosts] The cells of puyo that are only proposed.
 * @property {{ cell: number, letter: string, isAdvice?: boolean }[]} [marks] Small puyo: the coach's move, or a trigger.
 * @property {Needed[]} [needed] The outline of a form.
 * @property {{ cells: number[], color: string }} [prepared] The link of the coach's plan that its move is for.
 * @property {number[]} [pointed] The cells that a remark is about.
 * @property {number[]} [unsure] The cells that may have been misread from a picture.
 * @property {number[]} [starting] The cells where a hint says that the chain starts.
 * @property {number[]} [held] The cells in which the pair in hand hovers.
 * @property {{ cells: number[], pair: string, isBlocked: boolean }} [lanes] Where that pair is, even without room to hover.
 * @property {{ popped: number[], falls: Fall[], progress: number }} [motion]
 * @property {{ cells: number[], progress: number }} [landing] The pair that has just been dropped, as it settles.
 */

/**
 * @param {Frame[]} frames
 * @param {number} time A frame's number, or part of the way from one to the next.
 * @returns {Scene}
 */
export function sceneAt(frames, time) {
  const { rows, fates, stalled } = frames[Math.floor(time)];
  const { popped, falls } = frames[Math.ceil(time)];
  const progress = time % 1;
  return { rows, fates, stalled: stalled.flat(), motion: progress ? { popped, falls, progress } : undefined };
}

export const linkNumbers = defineSwitch("puyo.numbers", true);

/**
 * The scene that the state calls for.
 * @param {State} state
 * @param {number} [progress] How far the frame under way has come.
 */
export function sceneOf(state, progress = 1) {
  const { frame, until } = state.playback;
  const plain = sceneAt(timelineOf(state).frames, until === undefined ? frame : frame - 1 + progress);
  const scene = uiOf(state)?.decorate(state, plain) ?? plain;
  return linkNumbers.of(state) ? scene : { ...scene, fates: [] };
}
