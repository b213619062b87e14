// How a try at a puzzle has ended.
import { endingOf } from "../../core/game.js";
import { missOf, sceneOfMiss } from "../../core/miss.js";
import { withStepInHand } from "../../core/playing.js";
import { describeMiss } from "../../wording/miss.js";

/** @import { Scene } from "../../core/scene.js" */
/** @typedef {import("../../core/state.js").State<import("../../core/game.js").Game>} State */

/** @type {(state: State) => "solved" | "failed" | "dead" | undefined} */
export function outcomeOf(state) {
  const ending = endingOf(state);
  if (!state.doc.goal) return ending === "dead" ? ending : undefined;
  return ending && (ending === "solved" ? ending : "failed");
}

/** @param {State} state */
const missShown = (state) => outcomeOf(state) === "failed" && missOf(state.doc);

/** @param {State} state */
export function describeFailure(state) {
  const miss = missShown(state);
  return miss && describeMiss(miss, state.doc.goal);
}

/** @type {(state: State, plain: Scene) => Scene} */
export function withPairOrMiss(state, plain) {
  const miss = missShown(state);
  return miss ? sceneOfMiss(state, miss) : withStepInHand(state, plain);
}
