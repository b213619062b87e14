// Progress in the file of drafts.
import { Refusal } from "../../common/refusal.js";
import { asProgress, beats, changeProgress, PROGRESS_VERSION, readProgress, union } from "../core/progress.js";

/** @import { Progress } from "../core/progress.js" */
/** @import { State } from "../core/state.js" */

/** @param {State} state */
export const progressToSave = (state) => ({ version: PROGRESS_VERSION, ...readProgress(state) });

/**
 * Throws if any of the record is damaged. A file without a record gives empty progress.
 * @param {unknown} record
 */
export function readSavedProgress(record = { version: PROGRESS_VERSION }) {
  const { version, ...fields } = Object(record);
  const progress = asProgress(fields);
  const isWhole = JSON.stringify({ ...progress, ...fields }) === JSON.stringify(progress);
  if (version === PROGRESS_VERSION && isWhole) return progress;
  throw new Refusal(({ drafts }) => (version > PROGRESS_VERSION ? drafts.newerFile : drafts.damagedFile));
}

/**
 * Merges saved progress into this browser's, and never loses any. The level comes from whichever has seen more puzzles.
 * @type {(state: State, saved: Progress) => boolean} Whether it added anything.
 */
export function restoreProgress(state, saved) {
  const own = readProgress(state);
  const isSavedAhead = saved.solved + saved.missed > own.solved + own.missed;
  const better = Object.entries(saved.bests).filter(([key, best]) => beats(key, best, own.bests[key]));
  const merged = {
    ...own,
    ...(isSavedAhead && {
      level: saved.level,
      run: saved.run,
      attempts: { ...saved.attempts, ...own.attempts },
      returning: { ...saved.returning, ...own.returning },
    }),
    lessons: union(own.lessons, saved.lessons),
    solved: Math.max(own.solved, saved.solved),
    missed: Math.max(own.missed, saved.missed),
    days: union(own.days, saved.days),
    bests: { ...own.bests, ...Object.fromEntries(better) },
  };
  const isNews = JSON.stringify(merged) !== JSON.stringify(own);
  if (isNews) changeProgress(state, merged);
  return isNews;
}
