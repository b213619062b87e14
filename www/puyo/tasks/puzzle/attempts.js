// What an attempt at a puzzle does to the player's progress.
import { facts } from "../../core/analysis.js";
import { notePlay, readProgress, today } from "../../core/progress.js";

/** @import { Attempt, Progress } from "../../core/progress.js" */
/** @import { State } from "../../core/state.js" */

/**
 * A puzzle as progress knows it. One without a level only adds to the counts of solved and missed.
 * @typedef {{ name: string, level?: number, setsLevel?: boolean }} Counted
 */

/** The first hint says where the chain starts. Any later one gives a move away. */
const FREE_HINTS = 1;
const [RUN_UP, RUN_DOWN] = [3, -2];
const DAYS_UNTIL_RETURN = 3;
const [MOST_ATTEMPTS, MOST_RETURNING] = [60, 20];

/** @type {(state: State, name: string) => Attempt} */
export const attemptAt = (state, name) =>
  readProgress(state).attempts[name] ?? { misses: 0, hints: 0, isSolved: false };

/** @param {Attempt} attempt */
const isMissed = ({ misses, hints }) => misses > 0 || hints > FREE_HINTS;

/** @type {<Value>(record: Record<string, Value>, most: number) => Record<string, Value>} */
const latest = (record, most) => Object.fromEntries(Object.entries(record).slice(-most));

/** @type {(progress: Progress, step: number) => Pick<Progress, "level" | "run">} */
function levelAfter({ level, run: before }, step) {
  const run = Math.sign(before) === step ? before + step : step;
  const { min, max } = facts().limits.level;
  return run < RUN_UP && run > RUN_DOWN
    ? { level, run }
    : { level: Math.max(min, Math.min(level + step, max)), run: 0 };
}

/**
 * Records one failed try, one hint or the solution. A puzzle counts at most once as missed and once as solved, even
 * after a reload, an undo or a second browser tab.
 * @type {(state: State, puzzle: Counted, event: "miss" | "hint" | "solve") => void}
 */
export function record(state, { name, level, setsLevel }, event) {
  const [progress, before] = [readProgress(state), attemptAt(state, name)];
  if (before.isSolved) return;
  const attempt = {
    misses: before.misses + Number(event === "miss"),
    hints: before.hints + Number(event === "hint"),
    isSolved: event === "solve",
  };
  const isNewMiss = isMissed(attempt) && !isMissed(before);
  const isDecided = isNewMiss || (attempt.isSolved && !isMissed(attempt));
  // Solving it with the first hint ends a run of either kind.
  const step = isNewMiss ? -1 : Number(attempt.hints === 0);
  const returning = level &&
    isNewMiss && { ...progress.returning, [name]: { level, due: today() + DAYS_UNTIL_RETURN } };
  notePlay(state, {
    attempts: latest({ ...progress.attempts, [name]: attempt }, MOST_ATTEMPTS),
    solved: progress.solved + Number(attempt.isSolved),
    missed: progress.missed + Number(isNewMiss),
    ...(returning && { returning: latest(returning, MOST_RETURNING) }),
    ...(setsLevel && level === progress.level && isDecided && levelAfter(progress, step)),
  });
}
