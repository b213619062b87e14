// The player's best result for each aim and form.
import { readPreference, savePreference } from "../../../common/preferences.js";
import { USUAL_COLORS } from "../../core/deal.js";
import { standingOf } from "../../core/game.js";
import { hasNextMove } from "../../core/moves.js";
import { countPuyo } from "../../core/rows.js";
import { aimKey, createAimMap, hasResult } from "./aim.js";
import { LARGEST } from "./work.js";

/** @import { Practice } from "./work.js" */
/** @typedef {{ moves: number, splits: number, score: number }} Result */

const PREFERENCE = "puyo.bests";

/** @type {import("./aim.js").AimMap<{ earlier?: Result }>} The moves that set a best in this visit. */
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
 * It is read each time, since another browser tab may have bettered it.
 * @type {(work: Practice) => Result | undefined}
 */
function storedBest(work) {
  const { moves, splits, score } = Object(Object(readPreference(PREFERENCE))[aimKey(work)]);
  return [moves, splits, score].every(Number.isInteger) ? { moves, splits, score } : undefined;
}

/**
 * What the move on show is measured against.
 * @type {(work: Practice) => { isRecord: boolean, best?: Result }}
 */
export function comparisonOf(work) {
  const record = records.get(work);
  return {
    isRecord: Boolean(record),
    best: record ? record.earlier : isComparable(work) ? storedBest(work) : undefined,
  };
}

/** @type {(work: Practice, best: Result) => boolean} */
function beats(work, best) {
  const { moves, splits, score } = resultOf(work);
  return work.aim === LARGEST ? score > best.score : (moves - best.moves || splits - best.splits) < 0;
}

/**
 * A result that came in a link, or that the coach played for, is not the player's.
 * @param {import("./games.js").State} state
 */
function hasJustEarnedResult({ work, past }) {
  const before = /** @type {Practice | undefined} */ (past.at(-1));
  const isNewMove = before?.document === work.document && before.root.size < work.root.size && !hasNextMove(work);
  return isNewMove && !work.isHelped && isComparable(work) && hasResult(work);
}

/** @type {import("./coach.js").Job} */
export const keepBest = {
  subject: (state) => hasJustEarnedResult(state) && state.work,
  run({ state: { work }, update }) {
    const earlier = storedBest(work);
    if (records.get(work) || (earlier && !beats(work, earlier))) return;
    savePreference(PREFERENCE, { ...Object(readPreference(PREFERENCE)), [aimKey(work)]: resultOf(work) });
    update(() => records.set(work, { earlier }));
  },
};
