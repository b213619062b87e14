// What came of a try at a puzzle.
import { chainOf } from "../../core/analysis.js";
import { endingOf } from "../../core/game.js";
import { COLORS, letterAt } from "../../core/rows.js";

/** @typedef {import("../../core/state.js").State<import("../../core/game.js").Game>} State */

/** @param {State} state */
export function outcomeOf(state) {
  const ending = endingOf(state);
  if (!state.work.goal) return ending === "dead" ? ending : undefined;
  return (
    ending && /** @type {const} */ ({ solved: "solved", dead: "failedDead", outOfPairs: "failedOutOfPairs" })[ending]
  );
}

/**
 * The cells of the group that pops first, once a field has been finished. Of those, the ones that the field has at the
 * start give less away, if there are any.
 * @type {(start: string[], finished: string[]) => number[]}
 */
export function startOfChain(start, finished) {
  const { fates } = chainOf(finished).frames[0];
  const group = [...fates.keys()].filter((cell) => fates[cell] === 1 && COLORS.includes(letterAt(finished, cell)));
  const there = group.filter((cell) => letterAt(start, cell) === letterAt(finished, cell));
  return there.length > 0 ? there : group;
}
