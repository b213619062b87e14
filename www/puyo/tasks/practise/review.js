// The coach's opinion of a whole line of play.
import { definePart } from "../../../common/part.js";
import { follow } from "../../core/moves.js";
import { followedPath, nodeAt, pathOf, placedQueue, playableLine } from "../../core/tree.js";
import { coachOptions, STEPS_IN_SIGHT } from "./coach.js";

/** @import { PageNote, Step } from "../../../pkg/chainlab.js" */
/** @import { Question } from "../../worker.js" */
/** @import { State } from "./games.js" */

/**
 * @typedef {object} Review
 * @property {string} path
 * @property {Question[]} questions One for each step.
 * @property {(PageNote | undefined)[]} notes Likewise, once it has been judged.
 * @property {"running" | "complete" | "stopped"} status
 */

const MISTAKES_MARKED = 3;

const reviewing = definePart(
  () => /** @type {Review} */ ({ path: "", questions: [], notes: [], status: "stopped" }),
  (/** @type {State} */ state) => state.work.root.standing,
);

/**
 * A review holds for as long as its line is in the tree, so that trying the coach's move keeps it.
 * @param {State} state
 */
export function reviewOf(state) {
  const review = reviewing.of(state);
  return review.path && nodeAt(state.work.root, review.path) ? review : undefined;
}

/**
 * Starts on the line being followed, or stops.
 * @param {State} state
 */
export function toggleReview(state) {
  if (reviewOf(state)?.status === "running") return reviewing.set(state, { status: "stopped" });
  const { work } = state;
  const [queue, options] = [placedQueue(work), coachOptions(work)];
  const questions = playableLine(work.root)
    .slice(0, -1)
    .map(({ standing: { rows } }, index) => ({
      position: { rows, queue: queue.slice(index, index + STEPS_IN_SIGHT) },
      options,
    }));
  const path = followedPath(work.root).slice(0, questions.length);
  reviewing.set(state, { path, questions, notes: questions.map(() => undefined), status: "running" });
}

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
 * @type {(state: State, mistake: { index: number, better: Step }) => unknown}
 */
export const tryBetter = (state, { index, better }) =>
  follow(state, reviewing.of(state).path.slice(0, index) + pathOf([better]));

/** @type {import("./coach.js").Job} */
export const judge = {
  subject: (state) => reviewOf(state)?.status === "running" && reviewing.of(state).questions,
  async run({ state, update, pool }, signal) {
    /** @param {Partial<Review>} changes */
    const note = (changes) => signal.aborted || update(reviewing.set, changes);
    try {
      await pool.share("review", reviewing.of(state).questions, {
        signal,
        onProgress: (judged, step) => note({ notes: reviewing.of(state).notes.with(step, judged) }),
      });
      note({ status: "complete" });
    } finally {
      note({ status: "stopped" });
    }
  },
};
