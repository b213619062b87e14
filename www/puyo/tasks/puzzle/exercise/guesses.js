// The guesses and hints at an exercise.
import { find_triggers } from "../../../../pkg/puyo.js";
import { marksOf } from "../../../core/advice.js";
import { landed } from "../../../core/analysis.js";
import { lastFrame, play, seek } from "../../../core/playback.js";
import { COLORS, EMPTY, xOf } from "../../../core/rows.js";
import { writeInner } from "../../../core/tree-text.js";
import { takeStep } from "../../../core/undo.js";
import { FREE_HINTS, noteAttempt } from "../attempts.js";
import { hinted, refuseHint, startOfChain } from "../hints.js";
import { isFound } from "./work.js";

/** @import { Exercise } from "./work.js" */
/** @typedef {import("../../../core/state.js").State<Exercise>} State */

/** @type {(state: State, news: Parameters<typeof noteAttempt>[2]) => void} */
const note = (state, news) => noteAttempt(state, { name: writeInner({ rows: state.work.rows }) }, news);

/**
 * A guess always lands on the starting field, even during playback. The eraser takes it back.
 * @type {(state: State, edit: import("../../../input/brush.js").CellEdit) => void}
 */
export function makeGuess(state, { cell, letter, gesture }) {
  const { rows, guess: last } = state.work;
  const guess = letter === EMPTY ? undefined : { color: letter, column: xOf(cell) + 1 };
  if (guess && !(COLORS.includes(letter) && landed(rows, [guess]).cells.length > 0)) {
    state.message = { wording: (words) => words.puyo.messages.notAGuess, isError: true };
    return;
  }
  if (guess?.color === last?.color && guess?.column === last?.column) return seek(state, 0);
  takeStep(state, { guess }, gesture);
  if (guess) note(state, isFound(state.work) ? { isSolved: true } : { misses: 1 });
  if (isFound(state.work)) play(state, 0, lastFrame(state));
}

/**
 * The first hint shows where the chain starts, and the second shows the trigger.
 * @param {State} state
 */
export function giveHint(state) {
  const { work } = state;
  if (isFound(work)) return;
  const trigger = find_triggers(work.rows, { max_added: 1 }).find(({ chains }) => chains >= work.links);
  if (!trigger) return refuseHint(state);
  const landing = landed(work.rows, trigger.added);
  const marks = hinted.of(state).starting && marksOf(landing);
  hinted.set(state, { starting: startOfChain(work.rows, landing.rows), marks });
  if (work.guess) takeStep(state, { guess: undefined });
  note(state, { hints: FREE_HINTS + Number(Boolean(marks)) });
}
