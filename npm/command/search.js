// Finds a grid on which a program fails, and makes it small.
import { page_smaller_grids, page_topics, test_grids } from "../../www/pkg/puyo.js";
import { countPuyo, fails, Trials } from "./trials.js";

/** @import { TestGrid } from "../../www/pkg/puyo.js" */
/** @import { Program, Run } from "./program.js" */
/** @import { Trial } from "./trials.js" */
/** @typedef {{ grid: number } | { puyo: number }} Progress The grid being tried, or the smallest size so far. */

/**
 * @typedef {object} SearchOptions
 * @property {Program} program
 * @property {number} jobs
 * @property {number} timeout In milliseconds, like every time in this file.
 * @property {(progress: Progress) => void} onProgress
 */

/**
 * @typedef {object} Outcome
 * @property {number} tried The test grids up to the first that fails.
 * @property {Run} [silence] The program's first run, if it never gave an answer.
 * @property {Trial} [failure]
 * @property {Trial[]} trials Every grid that was run.
 * @property {boolean} [wasUnsteady] A grid failed beside other copies, and passed alone.
 * @property {boolean} [varies] The failing grid does not always get the same answer.
 */

/** Once it has failed, a program that takes this many times its slowest answer so far is taken to hang. */
const SLOWDOWN = 4;
const LEAST_TIMEOUT = 300;
const MOST_SHRINKING = 30_000;
/** A program that has not answered after so many timeouts is given up. */
const MOST_TIMEOUTS = 2;
/** The failing grid is run this many more times, to see whether its answer varies. */
const REPEATS = 3;
/** A mistake is named from the answers to at least this many test grids. The drawn ones tell close mistakes apart. */
const GRIDS_FOR_NAMING = 28;

/**
 * Tries the fixed grids and an empty one, until the program answers. A slow first start is thus not held against it.
 * @type {(program: Program, timeout: number) => Promise<Run>} The run that answered, or else the first.
 */
async function firstAnswer(program, timeout) {
  const [first, ...others] = test_grids(page_topics().length);
  const empty = { rows: first.rows.map((row) => ".".repeat(row.length)), chains: 0 };
  const trials = new Trials(program, 1);
  for (const grid of [first, empty, ...others]) {
    const { run } = await trials.run(grid, timeout);
    if (run.end === "answered") return run;
    if (trials.all.filter(({ run }) => run.end === "hung").length === MOST_TIMEOUTS) break;
  }
  return trials.all[0].run;
}

/** @type {(trials: Trials, first: Trial, timeout: number, onProgress: SearchOptions["onProgress"]) => Promise<Trial>} */
async function shrink(trials, first, timeout, onProgress) {
  const deadline = performance.now() + MOST_SHRINKING;
  for (let smallest = first; ; ) {
    onProgress({ puyo: countPuyo(smallest) });
    const smaller = page_smaller_grids(smallest.rows);
    const found = await trials.firstFailure(smaller, timeout, () => performance.now() < deadline);
    if (!found) return smallest;
    smallest = found.trial;
  }
}

/** @type {(trials: Trials, failure: Trial, timeout: number) => Promise<boolean>} */
async function varies(trials, failure, timeout) {
  for (let repeat = 0; repeat < REPEATS && failure.run.end !== "hung"; repeat++) {
    if ((await trials.run(failure, timeout)).run.answer !== failure.run.answer) return true;
  }
  return false;
}

/** @type {(grids: TestGrid[], options: SearchOptions) => Promise<Outcome>} */
export async function search(grids, { program, jobs, timeout, onProgress }) {
  const opening = await firstAnswer(program, timeout);
  if (opening.end !== "answered") return { tried: 0, silence: opening, trials: [] };

  const trials = new Trials(program, jobs);
  const found = await trials.firstFailure(grids, timeout, (index) => {
    onProgress({ grid: index + 1 });
    return true;
  });
  if (!found) return { tried: grids.length, trials: trials.all, wasUnsteady: trials.wasUnsteady };

  const answers = [opening, ...trials.all.map(({ run }) => run)].filter(({ end }) => end === "answered");
  const slowest = Math.max(...answers.map(({ milliseconds }) => milliseconds));
  const shortTimeout = Math.min(timeout, Math.max(LEAST_TIMEOUT, SLOWDOWN * slowest));
  let smallest = await shrink(trials, found.trial, shortTimeout, onProgress);
  // The program may only have been slow, so it gets the full time before a hang is reported.
  if (smallest !== found.trial && smallest.run.end === "hung" && shortTimeout < timeout)
    smallest = await trials.run(smallest, timeout);
  for (const grid of test_grids(GRIDS_FOR_NAMING)) await trials.runOnce(grid, shortTimeout);
  const failure = fails(smallest) ? smallest : found.trial;
  return { tried: found.index + 1, failure, trials: trials.all, varies: await varies(trials, failure, timeout) };
}
