// What edit mode does to the state.
import { page_landing } from "../../pkg/chainlab.js";
import { timelineOf, triggersOf } from "./analysis.js";
import { commit } from "./history.js";
import { seek } from "./playback.js";
import { chooseMode } from "./playing.js";
import { EMPTY, insert, mirror, onFloor, paint, remove, shift, WIDTH, xOf } from "./rows.js";

/** @import { Color, Direction, Step } from "../../pkg/chainlab.js" */
/** @import { State, Tool } from "./state.js" */

/** @type {Record<Direction, [right: number, down: number]>} */
export const OFFSETS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

/**
 * An edit aimed at a step of playback would land on other puyo than those seen, so it only rewinds.
 * @param {State} state
 * @returns {boolean} Whether there was anything to rewind.
 */
export function rewindToEdit(state) {
  if (state.time === 0) return false;
  seek(state, 0);
  state.message = { text: "Back at your field. To change a later step, use “Edit from here”." };
  return true;
}

/**
 * @param {State} state
 * @param {{ cell: number, tool: Tool, letter: string, gesture?: object }} edit
 */
export function editCell(state, { cell, tool, letter, gesture }) {
  state.cursor = cell;
  if (rewindToEdit(state)) return;
  const rows = { paint, insert, delete: remove }[tool](state.work.rows, cell, letter);
  if (rows) commit(state, { rows }, gesture);
  else state.message = { text: `Column ${xOf(cell) + 1} is full: delete a puyo from it first.`, isError: true };
}

/**
 * @param {State} state
 * @param {string} brush
 */
export function chooseBrush(state, brush) {
  state.brush = brush;
  if (state.tool === "delete" || brush === EMPTY) state.tool = "paint";
}

/**
 * @param {State} state
 * @param {Direction} direction
 */
export function shiftField(state, direction) {
  commit(state, { rows: shift(state.work.rows, ...OFFSETS[direction]) });
}

/**
 * @param {Step} step
 * @returns {Step}
 */
function mirrorStep(step) {
  if ("nuisance" in step) return { nuisance: step.nuisance.toReversed() };
  if (!step.column) return step;
  const child = step.child === "left" ? "right" : step.child === "right" ? "left" : step.child;
  return { pair: step.pair, column: WIDTH + 1 - step.column, child };
}

/** @param {State} state */
export function mirrorField(state) {
  commit(state, { rows: mirror(state.work.rows), queue: state.work.queue.map(mirrorStep) });
}

/**
 * Swaps in the queue and the goal too, so that a puzzle stays the same puzzle.
 * @param {State} state
 * @param {string} one
 * @param {string} other
 */
export function swapColors(state, one, other) {
  const { rows, queue, goal } = state.work;
  /** @param {string} text */
  const swap = (text) => text.replace(/[A-Z]/g, (letter) => ({ [one]: other, [other]: one })[letter] ?? letter);
  const swappedGoal = goal && { ...goal };
  for (const key of /** @type {const} */ (["color", "clear"])) {
    if (swappedGoal?.[key]) swappedGoal[key] = /** @type {Color} */ (swap(swappedGoal[key]));
  }
  commit(state, {
    rows: rows.map(swap),
    queue: queue.map((step) => ("pair" in step ? { ...step, pair: swap(step.pair) } : step)),
    goal: swappedGoal,
    deal: undefined,
  });
}

/** @param {State} state */
export function clearAll(state) {
  commit(state, { rows: onFloor([]), queue: [], goal: undefined, deal: undefined, exercise: undefined });
}

/**
 * @param {State} state
 * @param {number} index
 */
export function applyTrigger(state, index) {
  const trigger = triggersOf(state)[index];
  if (trigger) commit(state, { rows: page_landing(state.work.rows, trigger.added).rows });
}

/**
 * Makes the step shown the field being edited, with the steps of the queue that are still to come.
 * @param {State} state
 */
export function editFromHere(state) {
  const { work } = state;
  const { rows } = timelineOf(work).frames[Math.ceil(state.time)];
  const hasPlayed = work.mode === "play" && work.played > 0;
  const rest = hasPlayed && { queue: work.deal ? [] : work.queue.slice(work.played), deal: undefined };
  commit(state, { rows, mode: "edit", exercise: undefined, ...rest });
  chooseMode(state, "edit");
}
