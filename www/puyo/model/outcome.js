// How the task in hand has turned out.
import { gameOf, nextStep, timelineOf } from "./analysis.js";

/** @import { Words } from "../../locales/locale.js" */
/** @import { Work } from "./state.js" */
/** @typedef {keyof Words["puyo"]["result"]["outcomes"]} Outcome */

/**
 * @param {Work} work
 * @returns {Outcome | undefined}
 */
export function outcomeOf(work) {
  if (work.mode === "edit") {
    const { chains } = timelineOf(work);
    if (!work.exercise || chains === 0) return undefined;
    return chains >= work.exercise ? "found" : "tooShort";
  }
  const { verdict } = gameOf(work);
  if (verdict === "solved") return "solved";
  if (verdict === "dead") return work.goal ? "failedDead" : "dead";
  if (nextStep(work)) return undefined;
  return work.goal ? "failedOutOfPairs" : "outOfPairs";
}

/** @param {Outcome} outcome */
export const isSuccess = (outcome) => outcome === "found" || outcome === "solved";
