// The player's best result for each aim and form.
import { USUAL_COLORS } from "../../core/deal.js";
import { standingOf } from "../../core/game.js";
import { beats, notePlay, readProgress } from "../../core/progress.js";
import { countPuyo } from "../../core/rows.js";
import { aimKey, createAimMap, hasResult } from "./aim.js";

/** @import { Practice } from "./task.js" */
/** @import { State } from "./games.js" */
/** @typedef {import("../../core/progress.js").Best} Result */

/**
 * The moves that set a best in this visit, each with the best that it beat.
 * @type {import("./aim.js").AimMap<{ earlier?: Result }>}
 */
const records = createAimMap();

/** @type {(doc: Practice) => Result} */
export function resultOf(doc) {
  const { score, carried } = standingOf(doc);
  return { moves: doc.played, splits: carried.splits, score };
}

/**
 * Only games that start alike can be compared.
 * @param {Practice} doc
 */
const isComparable = ({ deal, rows }) =>
  deal !== undefined && ("pattern" in deal || deal.colors === USUAL_COLORS) && countPuyo(rows) === 0;

/**
 * The best to compare this result with, and whether the result beat it.
 * @type {(state: State) => { isRecord: boolean, best?: Result }}
 */
export function comparisonOf(state) {
  const { doc } = state;
  const record = records.get(doc);
  return {
    isRecord: Boolean(record),
    best: record ? record.earlier : isComparable(doc) ? readProgress(state).bests[aimKey(doc)] : undefined,
  };
}

/** @type {(doc: Practice) => "coach" | "url" | "unlike" | undefined} */
export const whyNoBest = (doc) => (isComparable(doc) ? doc.helped : "unlike");

/** @type {(state: State) => void} Call it when a move has just been played. */
export function recordResult(state) {
  const { doc } = state;
  if (!hasResult(doc)) return;
  const [key, result, { bests }] = [aimKey(doc), resultOf(doc), readProgress(state)];
  const isRecord = !whyNoBest(doc) && beats(key, result, bests[key]);
  if (isRecord) records.set(doc, { earlier: bests[key] });
  notePlay(state, isRecord ? { bests: { ...bests, [key]: result } } : {});
}
