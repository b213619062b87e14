// Going through a review's mistakes: see one, try that move again, and only then be shown a better one.
import { definePart } from "../../../common/part.js";
import { follow, goToMove } from "../../core/moves.js";
import { seek } from "../../core/playback.js";
import { followedPath, pathOf } from "../../core/tree.js";
import { aimKey } from "./aim.js";
import { faultsOf } from "./review.js";

/** @import { State } from "./games.js" */
/** @import { Fault, Review } from "./review.js" */
/** @typedef {"seen" | "trying" | "bettered" | "failed"} Stage */
/** @typedef {Fault & { stage: Stage, isRevealed: boolean, isLast: boolean }} Retry */

const studying = definePart(
  () => ({
    study: /** @type {{ review: Review, fault: Fault, aim: string } | undefined} */ (undefined),
    hasTried: false,
    isRevealed: false,
  }),
  (/** @type {State} */ state) => state.work.root.standing,
);

/**
 * The review that is being gone through, even while another line is tried.
 * @param {State} state
 */
export function studyOf(state) {
  const { study } = studying.of(state);
  return study?.aim === aimKey(state.work) ? study : undefined;
}

/** @type {(review: Review, index: number) => Fault | undefined} */
const faultAfter = (review, index) => faultsOf(review).find((fault) => fault.index > index);

/**
 * The stage follows from where the game stands, so it is right however the player got there.
 * @type {(state: State) => Retry | undefined}
 */
export function retryOf(state) {
  const study = studyOf(state);
  if (!study) return undefined;
  const { review, fault } = study;
  const path = followedPath(state.work.root).slice(0, state.work.played);
  const tried = path.slice(fault.index);
  if (!path.startsWith(review.path.slice(0, fault.index)) || tried.length > 1) return undefined;
  const verdict = pathOf(fault.mistake.alternatives).includes(tried) ? "bettered" : "failed";
  const { hasTried, isRevealed } = studying.of(state);
  const stage = tried ? (tried === review.path[fault.index] && !hasTried ? "seen" : verdict) : "trying";
  return { ...fault, stage, isRevealed, isLast: !faultAfter(review, fault.index) };
}

/** @param {State} state */
export const endRetry = (state) => studying.reset(state);

/** @type {(state: State, review: Review, played: number) => unknown} */
const returnToLine = (state, { path }, played) =>
  followedPath(state.work.root).startsWith(path) ? goToMove(state, played) : follow(state, path, played);

/**
 * Shows a move of the line that was judged. A mistake is shown as it landed, before anything popped.
 * @type {(state: State, review: Review, index: number) => void}
 */
export function visitMove(state, review, index) {
  const fault = faultsOf(review).find((fault) => fault.index === index);
  returnToLine(state, review, index + 1);
  studying.set(state, {
    study: fault && { review, fault, aim: aimKey(state.work) },
    hasTried: false,
    isRevealed: false,
  });
  if (fault) seek(state, 0);
}

/**
 * After the last, it goes back to the end of the game.
 * @param {State} state
 */
export function nextMistake(state) {
  const study = studyOf(state);
  if (!study) return;
  const next = faultAfter(study.review, study.fault.index);
  if (next) return visitMove(state, study.review, next.index);
  returnToLine(state, study.review, study.review.path.length);
  endRetry(state);
}

/** @param {State} state */
export function tryAgain(state, isRevealed = false) {
  const study = studyOf(state);
  if (study) returnToLine(state, study.review, study.fault.index);
  studying.set(state, { hasTried: true, ...(isRevealed && { isRevealed }) });
}
