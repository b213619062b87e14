// What a game adds to the player's progress: its longest chain, and a best for its aim and form. Only their own games count.
import { dealName, USUAL_COLORS } from "../../core/deal.js";
import { changeView } from "../../core/doc.js";
import { standingOf } from "../../core/game.js";
import { hasSeenAdvice, longestWith, noteAdvice, withGames } from "../../core/own-games.js";
import { beats, notePlay, readProgress, today } from "../../core/progress.js";
import { countPuyo } from "../../core/rows.js";
import { aimKey, createAimMap, hasResult } from "./aim.js";

/** @import { Practice } from "./task.js" */
/** @import { State } from "./games.js" */
/** @typedef {import("../../core/progress.js").Best} Result */

/** A single link is a pop, and no chain. */
const FEWEST_LINKS = 2;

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
 * The best to compare this result with, and how the result was counted.
 * @type {(state: State) => { isRecord: boolean, isUncounted: boolean, best?: Result }}
 */
export function comparisonOf(state) {
  const { doc } = state;
  const record = records.get(doc);
  const best = isComparable(doc) ? readProgress(state).bests[aimKey(doc)] : undefined;
  // A chain that was counted before any advice came stays counted.
  const wasCounted = doc.deal && isComparable(doc) && longestWith(state, doc.deal) >= standingOf(doc).chains;
  return {
    isRecord: Boolean(record),
    isUncounted: Boolean(whyNotOwn(state)) && !wasCounted,
    best: record ? record.earlier : best,
  };
}

/** @type {(state: State) => "coach" | "url" | "unlike" | undefined} */
export function whyNotOwn(state) {
  const { doc } = state;
  if (!doc.deal || !isComparable(doc)) return "unlike";
  return doc.helped ?? (hasSeenAdvice(state, doc.deal) ? "coach" : undefined);
}

/** @type {(state: State) => void} Once the player has seen advice, these pairs count for nothing more, even in a new game. */
export function markHelped(state) {
  changeView(state, { helped: "coach" });
  if (state.doc.deal) noteAdvice(state, state.doc.deal);
}

/** @type {(state: State) => void} Call it when a move has just been played. */
export function recordResult(state) {
  const { doc } = state;
  const { chains } = standingOf(doc);
  if (chains < FEWEST_LINKS) return;
  const [key, result, { bests, games }] = [aimKey(doc), resultOf(doc), readProgress(state)];
  const isOwn = !whyNotOwn(state);
  const isRecord = isOwn && hasResult(doc) && beats(key, result, bests[key]);
  if (isRecord) records.set(doc, { earlier: bests[key] });
  const own = isOwn && doc.deal ? [{ day: today(), deal: dealName(doc.deal), chains }] : [];
  notePlay(state, { games: withGames(games, own), bests: isRecord ? { ...bests, [key]: result } : bests });
}
