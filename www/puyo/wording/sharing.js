import { words } from "../../common/language.js";
import { isPlaced } from "../model/lines.js";

/**
 * What a link holds, and what it gives away.
 * @param {import("../model/state.js").Contents} shared
 * @param {import("../model/sharing.js").Scope} scope
 * @param {import("../../pkg/chainlab.js").Format} format
 */
export function describeShared({ queue = [], goal, played = 0 }, scope, format) {
  const { reveals } = words.puyo.share;
  const isOurs = format === "chainlab";
  const moves = queue.filter(isPlaced).length;
  if (scope === "field") return reveals.field;
  if (scope === "start") return queue.length > 0 ? reveals.startWithPairs : reveals.start;
  if (scope === "puzzle") return goal ? reveals.puzzle : isOurs ? reveals.exercise : reveals.exerciseElsewhere;
  if (goal) return (isOurs ? reveals.answer : reveals.answerElsewhere)({ moves });
  return (isOurs ? reveals.game : reveals.gameElsewhere)({ moves, played });
}
