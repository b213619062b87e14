// The coach's review of a line. Whether a move was a mistake depends on later moves, so a review belongs to one whole
// line, aim and form.
import { definePart } from "../../../common/part.js";
import { facts } from "../../core/analysis.js";
import { goToMove } from "../../core/moves.js";
import { followedPath, placedQueue, playableLine } from "../../core/tree.js";
import { coachOptions, createAimMap, progressOf } from "./aim.js";

/** @import { MoveMistake, ReviewedMove } from "../../../pkg/puyo.js" */
/** @import { Question } from "../../worker.js" */
/** @import { State } from "./games.js" */
/** @typedef {ReviewedMove & { index: number, had: number }} Note With the reach before the move. */
/** @typedef {Note & { mistake: MoveMistake }} MistakeNote */
/** @typedef {{ path: string, notes: Note[] }} Review The notes are those that have come so far. */

/**
 * Keyed by the line's last move.
 * @type {import("./aim.js").AimMap<Review>}
 */
const reviews = createAimMap();

const reviewing = definePart(
  () => ({ pending: /** @type {{ question: Question, review: Review, reach: number } | undefined} */ (undefined) }),
  (/** @type {State} */ state) => state.work.root.standing,
);

/**
 * The review of the line being followed. It may cover only the start, if more moves were played since.
 * @param {State} state
 */
export function reviewOf({ work }) {
  const end = playableLine(work.root).findLast(({ standing }) => reviews.get(work, standing));
  return end && reviews.get(work, end.standing);
}

/** @param {State} state */
export function isReviewing(state) {
  const { pending } = reviewing.of(state);
  return pending !== undefined && pending.review === reviewOf(state);
}

/**
 * Starts reviewing the line being followed, or stops.
 * @param {State} state
 */
export function toggleReview(state) {
  if (isReviewing(state)) return reviewing.reset(state);
  const { work } = state;
  const line = playableLine(work.root);
  const moves = line.length - 1;
  if (moves === 0) return;
  const seen = moves + facts().steps_in_sight - 1;
  const position = { rows: work.rows, queue: placedQueue(work).slice(0, seen) };
  const review = reviews.set(work, { path: followedPath(work.root).slice(0, moves), notes: [] }, line[moves].standing);
  const question = { position, options: coachOptions(work, seen) };
  goToMove(state, moves);
  reviewing.set(state, { pending: { question, review, reach: progressOf(work, 0).reach } });
}

/** @param {Review} review */
export const mistakesOf = ({ notes }) => /** @type {MistakeNote[]} */ (notes.filter(({ mistake }) => mistake));

/**
 * The moves to be proud of: the one that finished the form, the largest gain in reach, and the chain that met the aim.
 * @param {Review} review
 */
export function meritsOf({ notes }) {
  const sound = notes.filter(({ mistake, reason }) => !mistake && reason);
  const gains = sound.filter(({ chains, reach, had }) => chains === 0 && reach > Math.max(had, 1));
  const [largest] = gains.sort(
    (one, other) => other.reach - other.had - (one.reach - one.had) || other.reach - one.reach,
  );
  return sound.filter((note) => note.meets_aim || note.reason === "completes_form" || note === largest);
}

/** @type {import("./coach.js").Job} */
export const judge = {
  subject: (state) => reviewing.of(state).pending,
  async run({ state, update, pool }, signal) {
    const { pending } = reviewing.of(state);
    if (!pending) return;
    const { notes } = pending.review;
    /** @param {ReviewedMove} move */
    const onProgress = (move) =>
      update(() => notes.push({ ...move, index: notes.length, had: notes.at(-1)?.reach ?? pending.reach }));
    try {
      await pool.run("review", pending.question, { signal, onProgress });
    } finally {
      if (!signal.aborted) update(reviewing.reset);
    }
  },
};
