// What the solver has found, in words.
import { words } from "../../common/language.js";
import { describeStep } from "./describe.js";

/** @import { Search } from "../model/state.js" */

/** @param {Search} search */
export function describeSolutions({ status, solutions: { length: count } }) {
  const { searching, unique, none, found } = words.puyo.puzzle;
  if (status === "running") return searching;
  if (status === "enough" || status === "stopped") return found[status]({ count });
  return count > 1 ? found.complete({ count }) : count ? unique : none;
}

/**
 * @param {Search} search
 * @param {number} played
 */
export function describeHint({ status, solutions }, played) {
  const { hinted, searching, hintStopped, takeBack, none } = words.puyo.puzzle;
  if (status === "enough") return hinted({ step: describeStep(solutions[0][played]) });
  return { running: searching, stopped: hintStopped, elsewhere: takeBack, complete: none }[status];
}
