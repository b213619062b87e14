// What edit mode does to the state.
import { page_landing, page_mirror, page_swap_colors, play_position } from "../engine.js";
import { timelineOf, triggersOf } from "./analysis.js";
import { makeGuess } from "./exercise.js";
import { along, lineOf, othersThan } from "./lines.js";
import { lastFrame, seek } from "./playback.js";
import { chooseMode } from "./playing.js";
import { countPuyo, EMPTY, insert, OFFSETS, onFloor, paint, remove, shift, xOf } from "./rows.js";
import { positionOf } from "./state.js";
import { commit, replace } from "./undo.js";

/** @import { Direction, Goal, Position } from "../../pkg/chainlab.js" */
/** @import { State, Tool, Work } from "./state.js" */

/**
 * An edit aimed at a step of playback would land on other puyo than those seen, so it only rewinds.
 * @param {State} state
 * @returns {boolean} Whether there was anything to rewind.
 */
export function rewindToEdit(state) {
  if (state.time === 0) return false;
  seek(state, 0);
  state.message = { wording: (words) => words.puyo.messages.rewound };
  return true;
}

/**
 * @param {State} state
 * @param {{ cell: number, tool: Tool, letter: string, gesture?: object }} edit
 */
export function editCell(state, { cell, tool, letter, gesture }) {
  state.cursor = cell;
  if (rewindToEdit(state)) return;
  if (state.work.exercise) return makeGuess(state, tool === "delete" ? EMPTY : letter, xOf(cell) + 1, gesture);
  const rows = { paint, insert, delete: remove }[tool](state.work.rows, cell, letter);
  if (rows) commit(state, { rows }, gesture);
  else state.message = { wording: (words) => words.puyo.messages.columnFull({ column: xOf(cell) + 1 }), isError: true };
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
  const rows = shift(state.work.rows, ...OFFSETS[direction]);
  const lost = countPuyo(state.work.rows) - countPuyo(rows);
  commit(state, { rows });
  if (lost > 0) state.message = { wording: (words) => words.puyo.messages.shiftedOff({ lost }) };
}

/**
 * Changes the work into its equal: an exercise stays one, and its variations and a link's answer follow.
 * @param {State} state
 * @param {(position: Position) => Position} change
 * @param {Partial<Work>} [more]
 */
function transform(state, change, more) {
  const { rows, queue, lines = [], exercise, answer } = state.work;
  const changed = change(positionOf(state.work));
  const changedLines = lines.map((line) => lineOf(change({ rows, queue: along(line, queue) }).queue ?? []));
  commit(state, {
    ...changed,
    lines: othersThan(lineOf(changed.queue ?? []), changedLines),
    exercise,
    answer: answer && change({ rows, queue: answer }).queue,
    ...more,
  });
}

/** @param {State} state */
export const mirrorField = (state) => transform(state, page_mirror);

/**
 * Swaps in the queue and the goal too, so that a puzzle stays the same puzzle.
 * @param {State} state
 * @param {string} one
 * @param {string} other
 */
export function swapColors(state, one, other) {
  if (one !== other) transform(state, (position) => page_swap_colors(position, one, other), { deal: undefined });
}

/**
 * Throws if the engine would not take the goal.
 * @param {State} state
 * @param {Goal | undefined} goal
 */
export function setGoal(state, goal) {
  play_position({ rows: state.work.rows, goal });
  commit(state, { goal, awaitsGoal: (!goal && state.work.mode === "play") || undefined });
}

/** @param {State} state */
export function clearAll(state) {
  replace(state, {
    rows: onFloor([]),
    queue: [],
    lines: undefined,
    goal: undefined,
    deal: undefined,
    exercise: undefined,
  });
}

/**
 * Shows a trigger as ghosts.
 * @param {State} state
 * @param {number} index
 */
export function previewTrigger(state, index) {
  seek(state, lastFrame(state));
  state.chosenTrigger = index;
  state.showsGhosts = true;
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
  const rest = hasPlayed && {
    queue: work.deal ? [] : work.queue.slice(work.played),
    lines: undefined,
    deal: undefined,
  };
  if (hasPlayed || state.time > 0) replace(state, { rows, mode: "edit", played: 0, ...rest });
  chooseMode(state, "edit");
}
