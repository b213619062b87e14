// What the hints of composed puzzles and of exercises share.
import { chainOf } from "../../core/analysis.js";
import { COLORS, letterAt } from "../../core/rows.js";

/** @import { State } from "../../core/state.js" */

/** @type {(data: import("../../core/task.js").UrlData) => number} How many of the two hints are on the field. */
export const readHints = ({ parameters: { hints } }) => (hints === "1" || hints === "2" ? Number(hints) : 0);

/** @param {{ hints: number }} doc */
export const writeHints = ({ hints }) => ({ hints: hints > 0 ? String(hints) : undefined });

/** @param {State} state */
export function refuseHint(state) {
  state.message = { wording: (words) => words.puzzle.noHint, isError: true };
}

/**
 * The cells of the group that pops first in the finished field. Those that the player must still fill would give the
 * move away, so they are left out unless there are no others.
 * @type {(start: string[], finished: string[]) => number[]}
 */
export function startOfChain(start, finished) {
  const { fates } = chainOf(finished).frames[0];
  const group = [...fates.keys()].filter((cell) => fates[cell] === 1 && COLORS.includes(letterAt(finished, cell)));
  const there = group.filter((cell) => letterAt(start, cell) === letterAt(finished, cell));
  return there.length > 0 ? there : group;
}
