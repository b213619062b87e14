// All the drafts as one file, with the player's progress.
import { paragraph } from "../../common/format.js";
import { Refusal } from "../../common/refusal.js";
import { withDeals, withGames } from "../core/own-games.js";
import {
  asProgress,
  beats,
  changeProgress,
  isReadable,
  PROGRESS_VERSION,
  readProgress,
  union,
} from "../core/progress.js";
import { asDraft } from "./drafts.js";

/** @import { Progress } from "../core/progress.js" */
/** @import { Tab } from "../core/task.js" */
/** @import { Draft } from "./drafts.js" */

const KIND = "chainlab drafts";
const VERSION = 1;

/** @param {Tab} tab */
export function writeBackup({ state, drafts }) {
  const progress = { version: PROGRESS_VERSION, ...readProgress(state) };
  return `${JSON.stringify({ kind: KIND, version: VERSION, drafts: drafts.list(), progress }, null, 1)}\n`;
}

/**
 * Looks for telltale names without parsing, so that a damaged file is recognized too.
 * @param {string} text
 */
export const isBackup = (text) => /^\s*\{/.test(text) && [KIND, "drafts"].some((name) => text.includes(`"${name}"`));

/** @type {(text: string) => { drafts: Draft[], progress: Progress }} Reads all of the file, or refuses it. */
export function readBackup(text) {
  const damaged = new Refusal((words) => words.drafts.damagedFile);
  let file;
  try {
    file = JSON.parse(text.trim());
  } catch {
    throw damaged;
  }
  const { version, ...fields } = Object(file.progress ?? { version: PROGRESS_VERSION });
  if (file.version > VERSION || version > PROGRESS_VERSION) throw new Refusal((words) => words.drafts.newerFile);
  const progress = asProgress(fields);
  const isWhole = isReadable(version) && JSON.stringify({ ...progress, ...fields }) === JSON.stringify(progress);
  if (file.version !== VERSION || !Array.isArray(file.drafts) || !isWhole) throw damaged;
  const drafts = file.drafts.map((/** @type {unknown} */ record) => asDraft("", Object(record)));
  if (drafts.includes(undefined)) throw damaged;
  return { drafts, progress };
}

/** @type {(own: Progress, saved: Progress) => Progress} It lowers nothing. */
function merged(own, saved) {
  const isSavedAhead = saved.solved + saved.missed > own.solved + own.missed;
  const { level, run } = (saved.level - own.level || saved.run - own.run) > 0 ? saved : own;
  const better = Object.entries(saved.bests).filter(([key, best]) => beats(key, best, own.bests[key]));
  const matches = Object.entries(saved.matches).map(([level, { wins, losses }]) => [
    level,
    { wins: Math.max(wins, own.matches[level]?.wins ?? 0), losses: Math.max(losses, own.matches[level]?.losses ?? 0) },
  ]);
  return {
    lessons: union(own.lessons, saved.lessons),
    level,
    run,
    solved: Math.max(own.solved, saved.solved),
    missed: Math.max(own.missed, saved.missed),
    days: union(own.days, saved.days),
    attempts: isSavedAhead ? { ...saved.attempts, ...own.attempts } : own.attempts,
    returning: isSavedAhead ? { ...saved.returning, ...own.returning } : own.returning,
    bests: { ...own.bests, ...Object.fromEntries(better) },
    matches: { ...own.matches, ...Object.fromEntries(matches) },
    dealt: own.dealt,
    games: withGames(own.games, saved.games),
    advised: withDeals(saved.advised, own.advised),
  };
}

/** @type {(tab: Tab, text: string) => void} */
export function restoreBackup({ state, set, drafts }, text) {
  const [file, own] = [readBackup(text), readProgress(state)];
  const progress = merged(own, file.progress);
  const hasProgress = JSON.stringify(progress) !== JSON.stringify(own);
  if (hasProgress) changeProgress(state, progress);
  const { added, failed } = drafts.restore(file.drafts);
  if (failed > 0) throw new Refusal((words) => words.drafts.noRoom({ added, failed }));
  /** @type {import("../../locales/locale.js").Wording} */
  const wording = ({ drafts, puyo }) =>
    paragraph(added > 0 && drafts.restored({ added }), hasProgress && puyo.progress.restored) || drafts.allThere;
  set({ message: { wording } });
}
