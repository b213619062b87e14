// The guesses and hints at an exercise.
import { rememberEach } from "../../../../common/remember.js";
import { find_triggers, page_guess_miss } from "../../../../pkg/puyo.js";
import { marksOf } from "../../../core/advice.js";
import { landed } from "../../../core/analysis.js";
import { changeView, changeWithUndo } from "../../../core/doc.js";
import { lastFrame, play, seek } from "../../../core/playback.js";
import { COLORS, EMPTY, xOf } from "../../../core/rows.js";
import { writeInner } from "../../../core/tree-text.js";
import { attemptAt, record } from "../attempts.js";
import { refuseHint, startOfChain } from "../hints.js";
import { isFound } from "./task.js";

/** @import { Exercise } from "./task.js" */
/** @typedef {import("../../../core/state.js").State<Exercise>} State */

/** @param {Exercise} doc */
const counted = ({ rows }) => ({ name: writeInner({ rows }) });

/**
 * A guess always lands on the starting field, even during playback. The eraser takes it back.
 * @type {(state: State, edit: import("../../../input/brush.js").CellEdit) => void}
 */
export function makeGuess(state, { cell, letter, gesture }) {
  const { rows, guess: last } = state.doc;
  const guess = letter === EMPTY ? undefined : { color: letter, column: xOf(cell) + 1 };
  if (guess && !(COLORS.includes(letter) && landed(rows, [guess]).cells.length > 0)) {
    state.message = { wording: (words) => words.puyo.messages.notAGuess, isError: true };
    return;
  }
  if (guess?.color === last?.color && guess?.column === last?.column) return seek(state, 0);
  changeWithUndo(state, { guess }, gesture);
  if (guess) record(state, counted(state.doc), isFound(state.doc) ? "solve" : "miss");
  if (isFound(state.doc)) play(state, 0, lastFrame(state));
}

/** @type {(doc: Exercise) => import("../../../../pkg/puyo.js").Goal} */
export const goalOf = ({ links }) => ({ kind: "chain", n: links, at_least: true });

/** Why the guess on screen is wrong, if it is. */
export const missOf = rememberEach(
  (/** @type {Exercise} */ doc) => doc.guess && page_guess_miss({ rows: doc.rows, goal: goalOf(doc) }, doc.guess),
);

const answerTo = rememberEach((/** @type {Exercise} */ { rows, links }) => {
  const trigger = find_triggers(rows, { max_added: 1 }).find(({ chains }) => chains >= links);
  const landing = trigger && landed(rows, trigger.added);
  return landing && { starting: startOfChain(rows, landing.rows), marks: marksOf(landing) };
});

/** @type {(doc: Exercise) => Partial<NonNullable<ReturnType<typeof answerTo>>>} The first hint shows where the chain starts, and the second shows the trigger. */
export const hintsOn = (doc) => ({
  starting: doc.hints > 0 ? answerTo(doc)?.starting : undefined,
  marks: doc.hints > 1 ? answerTo(doc)?.marks : undefined,
});

/** @param {State} state */
export function giveHint(state) {
  const { doc } = state;
  if (isFound(doc)) return;
  if (!answerTo(doc)) return refuseHint(state);
  const hints = Math.min(doc.hints + 1, 2);
  if (doc.guess) changeWithUndo(state, { guess: undefined });
  changeView(state, { hints });
  if (attemptAt(state, counted(doc).name).hints < hints) record(state, counted(doc), "hint");
}
