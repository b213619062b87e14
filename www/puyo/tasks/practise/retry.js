// Going through a review's mistakes: see one, try that move again, and only then be shown a better one.
import { defineSlice } from "../../../common/slice.js";
import { changeView } from "../../core/doc.js";
import { follow, goToMove } from "../../core/moves.js";
import { seek } from "../../core/playback.js";
import { followedPath, pathOf } from "../../core/tree.js";
import { mistakesOf, reviewIn } from "./review.js";

/** @import { State } from "./games.js" */
/** @import { MistakeNote, Review } from "./review.js" */
/** @typedef {"seen" | "trying" | "bettered" | "failed"} Status */
/** @typedef {MistakeNote & { status: Status, attempt?: import("../../../pkg/puyo.js").Retry, isRevealed: boolean, isLast: boolean }} Retry */

const studying = defineSlice(
  () => ({ hasTried: false, isRevealed: false }),
  (/** @type {State} */ state) => state.doc.root.standing,
);

/**
 * The review that is being gone through, even while another line is tried.
 * @param {State} state
 */
export function studyOf({ doc }) {
  const review = reviewIn(doc);
  const note = review && mistakesOf(review).find(({ index }) => index === doc.retry);
  return note && { review, note };
}

/** @type {(review: Review, index: number) => MistakeNote | undefined} */
const mistakeAfter = (review, index) => mistakesOf(review).find((note) => note.index > index);

/**
 * The status follows from where the game stands, so it is right however the player got there.
 * @type {(state: State) => Retry | undefined}
 */
export function retryOf(state) {
  const study = studyOf(state);
  if (!study) return undefined;
  const { review, note } = study;
  const path = followedPath(state.doc.root).slice(0, state.doc.played);
  const tried = path.slice(note.index);
  if (!path.startsWith(review.path.slice(0, note.index)) || tried.length > 1) return undefined;
  const attempt = note.retries.find(({ step }) => pathOf([step]) === tried);
  const verdict = attempt?.is_better ? "bettered" : "failed";
  const { hasTried, isRevealed } = studying.of(state);
  const status = tried ? (tried === review.path[note.index] && !hasTried ? "seen" : verdict) : "trying";
  return { ...note, status, attempt, isRevealed, isLast: !mistakeAfter(review, note.index) };
}

/** @param {State} state */
export const endRetry = (state) => changeView(state, { retry: undefined });

/** @type {(state: State, review: Review, played: number) => unknown} */
const returnToLine = (state, { path }, played) =>
  followedPath(state.doc.root).startsWith(path) ? goToMove(state, played) : follow(state, path, played);

/**
 * Shows a move of the line that was judged. A mistake is shown as it landed, before anything popped.
 * @type {(state: State, review: Review, index: number) => void}
 */
export function visitMove(state, review, index) {
  const note = mistakesOf(review).find((note) => note.index === index);
  returnToLine(state, review, index + 1);
  changeView(state, { retry: note?.index });
  studying.reset(state);
  if (note) seek(state, 0);
}

/**
 * Goes to the next mistake, or after the last one to the end of the game.
 * @param {State} state
 */
export function nextMistake(state) {
  const study = studyOf(state);
  if (!study) return;
  const next = mistakeAfter(study.review, study.note.index);
  if (next) return visitMove(state, study.review, next.index);
  returnToLine(state, study.review, study.review.path.length);
  endRetry(state);
}

/** @param {State} state */
export function tryAgain(state, isRevealed = false) {
  const study = studyOf(state);
  if (study) returnToLine(state, study.review, study.note.index);
  studying.set(state, { hasTried: true, ...(isRevealed && { isRevealed }) });
}
