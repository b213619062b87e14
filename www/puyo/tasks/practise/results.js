// What a game adds to the player's progress: its longest chain, and a best for its aim and form. Only their own games count.
import { USUAL_COLORS } from "../../core/deal.js";
import { changeView } from "../../core/doc.js";
import { standingOf } from "../../core/game.js";
import { dealName, hasSeenAdvice, noteAdvice, withGames } from "../../core/own-games.js";
import { beats, notePlay, readProgress, today } from "../../core/progress.js";
import { countPuyo } from "../../core/rows.js";
import { aimKey, createAimMap, hasResult } from "./aim.js";

/** @import { Practice } from "./task.js" */
/** @import { State } from "./games.js" */
/** @typedef {import("../../core/progress.js").Best} Result */

/** A single link is a pop, and no chain. */
const FEWEST_LINKS = 2;

/**
 * How each result of this visit was counted when it was played, and the best that it beat. Advice that comes later changes neither.
 * @type {import("./aim.js").AimMap<{ isOwn: boolean, isRecord: boolean, earlier?: Result }>}
 */
const counted = createAimMap();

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
  const { isOwn = true, isRecord = false, earlier } = counted.get(doc) ?? {};
  const best = isComparable(doc) ? readProgress(state).bests[aimKey(doc)] : undefined;
  return { isRecord, isUncounted: !isOwn, best: isRecord ? earlier : best };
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
  if (!counted.get(doc)?.isOwn || isRecord) counted.set(doc, { isOwn, isRecord, earlier: bests[key] });
  const own = isOwn && doc.deal ? [{ day: today(), deal: dealName(doc.deal), chains }] : [];
  notePlay(state, { games: withGames(games, own), bests: isRecord ? { ...bests, [key]: result } : bests });
}
