// How the task in hand has turned out.
import { gameOf, nextStep, timelineOf } from "./analysis.js";
import { isAtRest } from "./playback.js";
import { isPlan } from "./state.js";

/** @import { Words } from "../../locales/locale.js" */
/** @import { State } from "./state.js" */
/** @typedef {keyof Words["puyo"]["result"]["outcomes"]} Outcome */

/**
 * A move's outcome waits until its chain has popped.
 * @param {State} state
 * @returns {Outcome | undefined}
 */
export function outcomeOf(state) {
  const { work } = state;
  if (work.mode === "edit") {
    const { chains } = timelineOf(work);
    if (!work.exercise || (chains === 0 && !work.guess)) return undefined;
    return chains >= work.exercise ? "found" : chains > 0 ? "tooShort" : "nothingPops";
  }
  if (!isAtRest(state)) return undefined;
  const { verdict } = gameOf(work);
  if (verdict === "solved") return "solved";
  if (verdict === "dead") return work.goal ? "failedDead" : "dead";
  if (nextStep(work) || work.awaitsGoal || work.queue.length === 0 || isPlan(work)) return undefined;
  return work.goal ? "failedOutOfPairs" : "outOfPairs";
}

/** @param {Outcome} outcome */
export const isSuccess = (outcome) => outcome === "found" || outcome === "solved";

/**
 * What the player is likely to want next.
 * @param {State} state
 * @returns {keyof Words["puyo"]["result"]["sequels"] | undefined}
 */
export function sequelOf(state) {
  const { work, past } = state;
  if (isPlan(work)) return past.some((earlier) => earlier.document !== work.document) ? "backToGame" : undefined;
  const outcome = work.mode === "play" && outcomeOf(state);
  return !outcome || isSuccess(outcome) ? undefined : work.goal ? "tryAgain" : "newGame";
}
