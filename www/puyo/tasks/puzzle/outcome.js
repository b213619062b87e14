// How a try at a puzzle has ended.
import { endingOf } from "../../core/game.js";

/** @typedef {import("../../core/state.js").State<import("../../core/game.js").Game>} State */

/** @param {State} state */
export function outcomeOf(state) {
  const ending = endingOf(state);
  if (!state.doc.goal) return ending === "dead" ? ending : undefined;
  return (
    ending && /** @type {const} */ ({ solved: "solved", dead: "failedDead", outOfPairs: "failedOutOfPairs" })[ending]
  );
}
