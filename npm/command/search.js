// Finds a grid on which a program fails, and makes it small.
import { page_smaller_grids, page_topics } from "../../www/pkg/chainlab.js";

/** @import { TestGrid } from "../../www/pkg/chainlab.js" */
/** @import { Run } from "./program.js" */
/** @typedef {TestGrid & { run: Run }} Trial */
/** @typedef {{ grid: number } | { puyo: number }} Progress The grid being tried, or the smallest size so far. */

/**
 * @typedef {object} SearchOptions
 * @property {(input: string, timeout: number) => Promise<Run>} program
 * @property {number} jobs
 * @property {number} timeout In milliseconds, like every time in this file.
 * @property {(progress: Progress) => void} onProgress
 */

/** While shrinking, a program that takes this many times its slowest run so far is taken to hang. */
const SLOWDOWN = 4;
const LEAST_TIMEOUT = 300;
const MOST_SHRINKING = 30_000;

/** @param {Trial} trial */
const fails = ({ chains, run }) => run.answer !== chains;

/** @param {TestGrid} grid */
const inputOf = ({ rows }) => `${rows.join("\n")}\n`;

/** @param {TestGrid} grid */
export const countPuyo = ({ rows }) => rows.join("").replaceAll(".", "").length;

/**
 * `tried` counts the test grids up to the first that fails, and `trials` has every grid that was run.
 * @type {(grids: TestGrid[], options: SearchOptions) => Promise<{ tried: number, failure?: Trial, trials: Trial[] }>}
 */
export async function search(grids, { program, jobs, timeout, onProgress }) {
  /** @type {Map<string, Trial>} */
  const trials = new Map();

  /** @type {(grid: TestGrid, timeout: number) => Promise<Trial>} */
  async function runOn(grid, timeout) {
    const input = inputOf(grid);
    const trial = { ...grid, run: await program(input, timeout) };
    trials.set(input, trial);
    return trial;
  }

  /** @type {(grid: TestGrid, timeout: number) => Promise<Trial>} */
  const trialOf = async (grid, timeout) => trials.get(inputOf(grid)) ?? runOn(grid, timeout);

  /**
   * Tries several grids at once, and gives the lowest index for which `stops` holds, or the length if there is none.
   * @type {(some: TestGrid[], stops: (grid: TestGrid, index: number) => Promise<boolean>) => Promise<number>}
   */
  async function findIndex(some, stops) {
    let [next, found] = [0, some.length];
    async function work() {
      for (let index = next++; index < found; index = next++) {
        if (await stops(some[index], index)) found = Math.min(found, index);
      }
    }
    await Promise.all(Array.from({ length: jobs }, work));
    return found;
  }

  const index = await findIndex(grids, async (grid, index) => {
    onProgress({ grid: index + 1 });
    return fails(await trialOf(grid, timeout));
  });
  if (index === grids.length) return { tried: index, trials: [...trials.values()] };

  const first = await trialOf(grids[index], timeout);
  const times = [...trials.values()].flatMap(({ run }) => (run.end === "hung" ? [] : run.milliseconds));
  const shortTimeout =
    times.length > 0 ? Math.min(timeout, Math.max(LEAST_TIMEOUT, SLOWDOWN * Math.max(...times))) : timeout;
  // The rest of the fixed grids are run too, since all their answers are needed to tell the known mistakes apart.
  const fixedGrids = times.length > 0 ? grids.slice(0, page_topics().length) : [];
  await findIndex(fixedGrids, (grid) => trialOf(grid, shortTimeout).then(() => false));

  const deadline = performance.now() + MOST_SHRINKING;
  let smallest = first;
  for (;;) {
    onProgress({ puyo: countPuyo(smallest) });
    const smaller = page_smaller_grids(smallest.rows);
    const found = await findIndex(
      smaller,
      async (grid) => performance.now() < deadline && fails(await trialOf(grid, shortTimeout)),
    );
    if (found === smaller.length) break;
    smallest = await trialOf(smaller[found], shortTimeout);
  }
  // The program may only have been slow, so it gets the full time before a hang is reported.
  if (smallest !== first && smallest.run.end === "hung" && shortTimeout < timeout)
    smallest = await runOn(smallest, timeout);
  return { tried: index + 1, failure: fails(smallest) ? smallest : first, trials: [...trials.values()] };
}
