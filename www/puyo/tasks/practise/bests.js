// The player's best result for each aim and form.
import { USUAL_COLORS } from "../../core/deal.js";
import { standingOf } from "../../core/game.js";
import { hasNextMove } from "../../core/moves.js";
import { beats, notePlay, readProgress } from "../../core/progress.js";
import { countPuyo } from "../../core/rows.js";
import { aimKey, createAimMap, hasResult } from "./aim.js";

/** @import { Practice } from "./work.js" */
/** @import { State } from "./games.js" */
/** @typedef {import("../../core/progress.js").Best} Result */

/**
 * The moves that set a best in this visit, each with the best that it beat.
 * @type {import("./aim.js").AimMap<{ earlier?: Result }>}
 */
const records = createAimMap();

/** @type {(work: Practice) => Result} */
export function resultOf(work) {
  const { score, carried } = standingOf(work);
  return { moves: work.played, splits: carried.splits, score };
}

/**
 * Only games that start alike can be compared.
 * @param {Practice} work
 */
const isComparable = ({ deal, rows }) =>
  deal !== undefined && ("pattern" in deal || deal.colors === USUAL_COLORS) && countPuyo(rows) === 0;

/**
 * The best to compare this result with, and whether the result beat it.
 * @type {(state: State) => { isRecord: boolean, best?: Result }}
 */
export function comparisonOf(state) {
  const { work } = state;
  const record = records.get(work);
  return {
    isRecord: Boolean(record),
    best: record ? record.earlier : isComparable(work) ? readProgress(state).bests[aimKey(work)] : undefined,
  };
}

/**
 * A result that came in a URL, or that the coach played for, is not the player's.
 * @param {State} state
 */
function hasJustEarnedResult({ work, past }) {
  const before = /** @type {Practice | undefined} */ (past.at(-1));
  const isNewMove = before?.document === work.document && before.root.size < work.root.size && !hasNextMove(work);
  return isNewMove && !work.isHelped && isComparable(work) && hasResult(work);
}

/** @type {import("./coach.js").Job} */
export const keepBest = {
  subject: (state) => hasJustEarnedResult(state) && state.work,
  run({ state, update }) {
    const { work } = state;
    const [key, result, { bests }] = [aimKey(work), resultOf(work), readProgress(state)];
    const isRecord = !records.get(work) && beats(key, result, bests[key]);
    if (isRecord) records.set(work, { earlier: bests[key] });
    update(notePlay, isRecord ? { bests: { ...bests, [key]: result } } : {});
  },
};
