// The coach's review of a line. Whether a move was a mistake depends on later moves, so a review belongs to one whole
// line, aim and form. The document holds only the line. Its notes are worked out again after a reload.
import { facts } from "../../core/analysis.js";
import { changeView } from "../../core/doc.js";
import { goToMove } from "../../core/moves.js";
import { followedPath, nodesAlong, playableLine } from "../../core/tree.js";
import { coachOptions, createAimMap, progressOf } from "./aim.js";
import { markHelped } from "./results.js";

/** @import { JudgedMove, MoveMistake, ReviewedMove } from "../../../pkg/puyo.js" */
/** @import { State } from "./games.js" */
/** @typedef {ReviewedMove & Omit<JudgedMove, "reviewed"> & { index: number, had: number }} Note With the reach before the move. */
/** @typedef {Note & { mistake: MoveMistake }} MistakeNote */
/** @typedef {{ path: string, notes: Note[], status: "running" | "stopped" | "done" }} Review It has the notes so far. */

/**
 * Keyed by the line's last move.
 * @type {import("./aim.js").AimMap<Review>}
 */
const reviews = createAimMap();

/**
 * The document's review, whichever line is being followed.
 * @param {State["doc"]} doc
 */
export function reviewIn(doc) {
  const { root, review: path = "" } = doc;
  const end = nodesAlong(root, path)[path.length - 1]?.standing;
  if (!end?.is_played) return undefined;
  return reviews.get(doc, end) ?? reviews.set(doc, { path, notes: [], status: "running" }, end);
}

/**
 * The review, if it is of the line being followed. It may cover only the start, if more moves were played since.
 * @param {State} state
 */
export const reviewOf = ({ doc }) =>
  doc.review && followedPath(doc.root).startsWith(doc.review) ? reviewIn(doc) : undefined;

/** @param {State} state */
export const isReviewing = (state) => reviewOf(state)?.status === "running";

/**
 * Starts reviewing the line being followed, or stops.
 * @param {State} state
 */
export function toggleReview(state) {
  const [{ root }, stops] = [state.doc, isReviewing(state)];
  if (!stops) {
    goToMove(state, playableLine(root).length - 1);
    changeView(state, { review: followedPath(root).slice(0, state.doc.played), retry: undefined });
  }
  const review = reviewOf(state);
  if (review && review.status !== "done") review.status = stops ? "stopped" : "running";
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
  input: ({ doc }) => reviewIn(doc)?.status === "running" && reviewIn(doc),
  async run({ state: { doc }, update, pool }, signal) {
    const review = reviewIn(doc);
    if (!review) return;
    const moves = nodesAlong(doc.root, review.path).map(({ step }) => step);
    const seen = moves.length + facts().steps_in_sight - 1;
    const position = { rows: doc.rows, queue: [...moves, ...doc.queue.slice(moves.length, seen)] };
    const { notes } = review;
    // One that was interrupted starts again.
    notes.length = 0;
    /** @param {JudgedMove} move */
    const onProgress = ({ reviewed, ...help }) =>
      update((state) => {
        notes.push({ ...reviewed, ...help, index: notes.length, had: notes.at(-1)?.reach ?? progressOf(doc, 0).reach });
        if (reviewed.mistake && !signal.aborted) markHelped(state);
      });
    try {
      await pool.run("review", { position, options: coachOptions(doc, seen) }, { signal, onProgress });
    } finally {
      const status = notes.length < moves.length ? "stopped" : "done";
      if (!signal.aborted) update(() => Object.assign(review, { status }));
    }
  },
};
