// The coach's opinion of a whole line of play.
import { rememberLast } from "../../common/remember.js";
import { play_position } from "../engine.js";
import { coachOptions, STEPS_IN_SIGHT } from "./coaching.js";
import { allLines, letterOf, lineOf, unplaced } from "./lines.js";
import { follow } from "./variations.js";

/** @import { PageMistake, Step } from "../../pkg/chainlab.js" */
/** @import { Question } from "./coaching.js" */
/** @import { State, Work } from "./state.js" */

/**
 * @typedef {object} Note
 * @property {number} offered The links on offer once the move has been played, or those that it fired.
 * @property {PageMistake | null} mistake
 */

/**
 * @typedef {object} Review
 * @property {string} subject The field and the pairs.
 * @property {string} line
 * @property {"running" | "complete" | "stopped"} status
 * @property {(Note | undefined)[]} notes One for each step, once it has been judged.
 */

const MISTAKES_MARKED = 3;

/** @type {(work: Work, steps: number) => string} */
const subjectOf = ({ rows, queue }, steps) => JSON.stringify([rows, queue.slice(0, steps).map(unplaced)]);

/**
 * A review of the line being followed, with nothing judged yet, and what to ask about each step.
 * @param {Work} work
 * @returns {{ review: Review, questions: Question[] }}
 */
export function planReview(work) {
  const steps = play_position({ rows: work.rows, queue: work.queue }).moves.length;
  const line = lineOf(work.queue.slice(0, steps));
  const options = coachOptions(work);
  let { rows } = work;
  const questions = [...line].map((_, index) => {
    const position = { rows, queue: work.queue.slice(index, index + STEPS_IN_SIGHT) };
    ({ rows } = play_position({ rows, queue: [work.queue[index]] }));
    return { position, options };
  });
  const notes = questions.map(() => undefined);
  return { review: { subject: subjectOf(work, line.length), line, status: "running", notes }, questions };
}

/** A review holds for as long as its line is in the tree, so that trying the coach's move keeps it. */
export const reviewOf = rememberLast((/** @type {Work} */ work, /** @type {Review | undefined} */ review) => {
  const holds = review?.subject === subjectOf(work, review?.line.length ?? 0) && work.mode === "play";
  return holds && allLines(work).some((line) => line.startsWith(review.line)) ? review : undefined;
});

/**
 * The few that cost most, in the order of play.
 * @param {Review} review
 */
export function worstMoves({ notes }) {
  const mistakes = notes.flatMap((note, index) => (note?.mistake ? { ...note.mistake, index } : []));
  const worst = mistakes.sort((a, b) => b.cost - a.cost).slice(0, MISTAKES_MARKED);
  return worst.sort((a, b) => a.index - b.index);
}

/**
 * Plays the coach's move as a variation.
 * @param {State} state
 * @param {{ index: number, better: Step }} mistake
 */
export function tryBetter(state, { index, better }) {
  if (state.review) follow(state, state.review.line.slice(0, index) + letterOf(better));
}
