// What the solver has found, in words.
import { words } from "../../common/language.js";
import { describeStep } from "./describe.js";

/** @import { Search } from "../model/state.js" */

/**
 * @param {Search} search
 * @param {number} played
 */
export function describeSearch({ purpose, status, solutions }, played) {
  const { puzzle } = words.puyo;
  const hinted = purpose === "hint" && solutions[0]?.[played];
  if (hinted) return puzzle.hinted({ step: describeStep(hinted) });
  if (status === "running") return puzzle.searching;
  if (purpose === "hint" && status === "stopped") return puzzle.hintStopped;
  if (purpose === "hint") return played > 0 ? puzzle.takeBack : puzzle.none;
  if (status === "complete" && solutions.length < 2) return solutions.length ? puzzle.unique : puzzle.none;
  return puzzle.found[status]({ count: solutions.length });
}
