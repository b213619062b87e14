// Finds a grid on which a program fails, and makes it small.
import { page_smaller_grids, page_topics } from "../../www/pkg/chainlab.js";

/** @import { TestGrid } from "../../www/pkg/chainlab.js" */
/** @import { Run } from "./program.js" */
/** @typedef {TestGrid & { run: Run }} Trial */
/** @typedef {{ grid: number } | { puyo: number }} Progress The test grid being tried, or the size of the smallest so far. */

/**
 * @typedef {object} Setting
 * @property {(input: string, patience: number) => Promise<Run>} program
 * @property {number} jobs
 * @property {number} timeout In milliseconds, as all times are.
 * @property {(progress: Progress) => void} onProgress
 */

/** While shrinking, a program that takes this many times its slowest run so far is taken to hang. */
const SLOWDOWN = 4;
const LEAST_PATIENCE = 300;
const MOST_SHRINKING = 30_000;

/** @param {Trial} trial */
const fails = ({ chains, run }) => run.answer !== chains;

/** @param {TestGrid} grid */
const inputOf = ({ rows }) => `${rows.join("\n")}\n`;

/** @param {TestGrid} grid */
export const countPuyo = ({ rows }) => rows.join("").replaceAll(".", "").length;

/**
 * `tried` counts the test grids up to the first that fails, and `trials` has every grid that was run.
 * @type {(grids: TestGrid[], setting: Setting) => Promise<{ tried: number, failure?: Trial, trials: Trial[] }>}
 */
export async function search(grids, { program, jobs, timeout, onProgress }) {
  /** @type {Map<string, Trial>} */
  const trials = new Map();

  /** @type {(grid: TestGrid, patience: number) => Promise<Trial>} */
  async function runOn(grid, patience) {
    const input = inputOf(grid);
    const trial = { ...grid, run: await program(input, patience) };
    trials.set(input, trial);
    return trial;
  }

  /** @type {(grid: TestGrid, patience: number) => Promise<Trial>} */
  const trialOf = async (grid, patience) => trials.get(inputOf(grid)) ?? runOn(grid, patience);

  /**
   * The first in order for which `stops` holds, however the runs overtake each other.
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
  const patience =
    times.length > 0 ? Math.min(timeout, Math.max(LEAST_PATIENCE, SLOWDOWN * Math.max(...times))) : timeout;
  // The fixed grids together tell the known mistakes apart.
  const telling = times.length > 0 ? grids.slice(0, page_topics().length) : [];
  await findIndex(telling, (grid) => trialOf(grid, patience).then(() => false));

  const deadline = performance.now() + MOST_SHRINKING;
  let smallest = first;
  for (;;) {
    onProgress({ puyo: countPuyo(smallest) });
    const smaller = page_smaller_grids(smallest.rows);
    const found = await findIndex(
      smaller,
      async (grid) => performance.now() < deadline && fails(await trialOf(grid, patience)),
    );
    if (found === smaller.length) break;
    smallest = await trialOf(smaller[found], patience);
  }
  // It may only have been slow.
  if (smallest !== first && smallest.run.end === "hung" && patience < timeout)
    smallest = await runOn(smallest, timeout);
  return { tried: index + 1, failure: fails(smallest) ? smallest : first, trials: [...trials.values()] };
}
