// Keeps the coach thinking on the workers, so that no key waits for it.
import { messageOf } from "../../common/refusal.js";
import { adviceOf, playOn, questionOf, takeAdvice, wantedAdvice } from "../model/coaching.js";
import { isAtRest } from "../model/playback.js";
import { planReview, reviewOf } from "../model/review.js";

/** @import { Review } from "../model/review.js" */
/** @import { Store } from "../model/state.js" */
/** @import { Pool } from "./offered.js" */

const MOVE_MILLISECONDS = 350;

/**
 * An answer is quicker than a new worker, so a stale question is left to finish, and only the latest is asked next.
 * @param {Store} store
 * @param {Pool} pool
 */
export function startCoach({ state, set, update, subscribe }, pool) {
  let isThinking = false;
  let isMoveDue = false;

  /** @param {string} question */
  async function think(question) {
    isThinking = true;
    try {
      const moves = await pool.run("advise", JSON.parse(question)).finally(() => {
        isThinking = false;
      });
      update(takeAdvice, question, moves);
    } catch (error) {
      const aids = { ...state.aids, coach: false };
      set({ aids, askedFor: undefined, playsOn: undefined, message: messageOf(error) });
    }
  }

  const isReadyToMove = () =>
    state.playsOn === state.work && isAtRest(state) && Boolean(adviceOf(state) || !questionOf(state.work));

  subscribe(() => {
    if (state.playsOn !== state.work) state.playsOn = undefined;
    const question = wantedAdvice(state);
    if (question && !adviceOf(state) && !isThinking) think(question);
    if (isMoveDue || !isReadyToMove()) return;
    isMoveDue = true;
    setTimeout(() => {
      isMoveDue = false;
      if (isReadyToMove()) update(playOn);
    }, MOVE_MILLISECONDS / state.speed);
  });
}

/**
 * @param {Store} store
 * @param {Pool} pool
 */
export function createReviewer({ state, set, subscribe }, pool) {
  let controller = new AbortController();

  /** @param {Partial<Review>} changes */
  const note = (changes) => state.review && set({ review: { ...state.review, ...changes } });

  function stop() {
    controller.abort();
    if (state.review?.status === "running") note({ status: "stopped" });
  }

  async function start() {
    controller.abort();
    controller = new AbortController();
    const { signal } = controller;
    const { review, questions } = planReview(state.work);
    set({ review });
    try {
      await pool.share("review", questions, {
        signal,
        onProgress: (judged, step) => note({ notes: state.review?.notes.with(step, judged) }),
      });
      note({ status: "complete" });
    } catch (error) {
      if (signal.aborted) return;
      stop();
      set({ message: messageOf(error) });
    }
  }

  subscribe(() => state.review?.status === "running" && !reviewOf(state.work, state.review) && stop());
  return { start, stop };
}
