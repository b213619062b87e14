// What the player has done, as one record that all browser tabs share. docs/storage.md has its versions.
import { defineSlice } from "../../common/slice.js";
import { askToKeepStorage, jsonStorage } from "../../common/storage.js";
import { facts } from "./analysis.js";

/** @import { HasSlices } from "../../common/slice.js" */
/** @typedef {{ moves: number, splits: number, score: number }} Best */
/** @typedef {{ day: number, deal: string, chains: number }} OwnGame With its longest chain. */
/** @typedef {{ misses: number, hints: number, isSolved: boolean }} Attempt */

/**
 * A day is a count of days from 1970, by the player's own calendar. A puzzle is named by its position, as a URL has it.
 * @typedef {object} Progress
 * @property {string[]} lessons Those that are done.
 * @property {number} level In the puzzles.
 * @property {number} run How many puzzles in a row were solved at first try. Below 0, how many were missed.
 * @property {number} solved
 * @property {number} missed
 * @property {number[]} days Those on which something was played.
 * @property {Record<string, Attempt>} attempts One for each of the latest 60 puzzles, so that none counts twice.
 * @property {Record<string, { level: number, due: number }>} returning Up to 20 missed puzzles, each with the day when it returns.
 * @property {Record<string, Best>} bests Under `AIM` or `AIM.FORM`.
 * @property {Record<string, { wins: number, losses: number }>} matches By the opponent's level.
 * @property {{ pattern: number, moves: string }[]} dealt The first try at each of the last 60 matches, since no other
 *   counts. A move is a letter, as in a URL. Once a match is over or helped, its moves are `!`.
 * @property {OwnGame[]} games The latest 100 in Practise, oldest first. A deal is a pattern's number, or `COLORS.SEED`.
 * @property {string[]} advised The last 200 deals on which the player has seen advice.
 */

export const PROGRESS_VERSION = 3;
export const DAY_MILLISECONDS = 86_400_000;
/** The aim whose results are compared by their points, and not by their speed. */
export const LARGEST = "max";
export const AIM_PREFERENCE = "puyo.aim";

const storage = jsonStorage(() => localStorage, "chainlab.puyo.");
const NAME = "progress";
/** Where progress is held while the browser will not store it. */
const unstored = defineSlice(() => ({ progress: /** @type {Progress | undefined} */ (undefined) }));

export const today = () => Math.floor((Date.now() - 60_000 * new Date().getTimezoneOffset()) / DAY_MILLISECONDS);

/**
 * @param {unknown} value
 * @returns {value is number}
 */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/**
 * @param {unknown} value
 * @returns {value is number}
 */
export const isLevel = (value) => isCount(value) && value >= 1 && value <= facts().limits.level.max;

/** @param {unknown} value A day that has no date cannot be drawn. */
const isDay = (value) => isCount(value) && new Date(value * DAY_MILLISECONDS).getUTCFullYear() < 10_000;

/** @param {unknown} value */
const isChain = (value) => isCount(value) && value >= 1 && value <= facts().limits.chains.max;

/** @param {unknown} list */
const textsIn = (list) => [list].flat().filter((each) => typeof each === "string");

/** @type {(entries: unknown, isSound: (entry: Record<string, unknown>) => boolean) => never} */
const soundAmong = (entries, isSound) =>
  /** @type {never} */ (
    Object.fromEntries(Object.entries(Object(entries)).filter(([, each]) => isSound(Object(each))))
  );

/**
 * A field that is missing or damaged gets its starting value.
 * @type {(record: Record<string, unknown>) => Progress}
 */
export const asProgress = ({
  lessons,
  level,
  run,
  solved,
  missed,
  days,
  attempts,
  returning,
  bests,
  matches,
  dealt,
  games,
  advised,
}) => ({
  lessons: textsIn(lessons),
  level: isLevel(level) ? level : 1,
  run: Number.isInteger(run) ? Number(run) : 0,
  solved: isCount(solved) ? solved : 0,
  missed: isCount(missed) ? missed : 0,
  days: [days].flat().filter(isCount),
  attempts: soundAmong(attempts, ({ misses, hints }) => [misses, hints].every(isCount)),
  returning: soundAmong(returning, (entry) => isLevel(entry.level) && isCount(entry.due)),
  bests: soundAmong(bests, ({ moves, splits, score }) => [moves, splits, score].every(isCount)),
  matches: soundAmong(matches, ({ wins, losses }) => [wins, losses].every(isCount)),
  dealt: Object.values(soundAmong(dealt, ({ pattern, moves }) => isCount(pattern) && typeof moves === "string")),
  games: Object.values(
    soundAmong(games, ({ day, deal, chains }) => isDay(day) && typeof deal === "string" && isChain(chains)),
  ),
  advised: textsIn(advised),
});

/** @param {unknown} version An earlier one only lacks some fields. */
export const isReadable = (version) => isCount(version) && version >= 1 && version <= PROGRESS_VERSION;

/** @type {(progress: Progress) => number} The level after the highest that has been beaten, as far as they go. */
export function nextOpponent({ matches }) {
  const beaten = Object.keys(matches).filter((level) => matches[level].wins > 0);
  return Math.min(Math.max(0, ...beaten.map(Number).filter(isCount)) + 1, facts().limits.opponent.max);
}

/**
 * Reads the storage each time, since another browser tab may have changed it.
 * @param {HasSlices} state
 */
export function readProgress(state) {
  const record = storage.read(NAME);
  return unstored.of(state).progress ?? asProgress(isReadable(record.version) ? record : {});
}

/** @param {HasSlices} state */
export const isProgressStored = (state) => !unstored.of(state).progress;

/**
 * Never overwrites a record from a newer version.
 * @type {(state: HasSlices, changes: Partial<Progress>) => void}
 */
export function changeProgress(state, changes) {
  const progress = { ...readProgress(state), ...changes };
  const isNewer = Number(storage.read(NAME).version) > PROGRESS_VERSION;
  const isStored = !isNewer && storage.write(NAME, { version: PROGRESS_VERSION, ...progress });
  unstored.set(state, { progress: isStored ? undefined : progress });
  askToKeepStorage();
}

/** @type {<Item>(some: Item[], others: Item[]) => Item[]} */
export const union = (some, others) => [...new Set([...some, ...others])];

/**
 * Changes the progress, and counts today as a day played.
 * @type {typeof changeProgress}
 */
export const notePlay = (state, changes) =>
  changeProgress(state, { ...changes, days: union(readProgress(state).days, [today()]) });

/** @type {(key: string, result: Best, best?: Best) => boolean} */
export const beats = (key, { moves, splits, score }, best) =>
  !best || (key.startsWith(LARGEST) ? score > best.score : (moves - best.moves || splits - best.splits) < 0);
