import { createWorkerPool, POOL_SIZE, WorkerCrash } from "../../common/worker-pool.js";
import { exact_odds, page_summarize } from "../../pkg/chainlab.js";
import { rulesOf } from "../model/settings.js";
import { withSample } from "../model/statistics.js";

/** @import { Odds, PageSummary } from "../../pkg/chainlab.js" */
/** @import { Settings } from "../model/settings.js" */
/** @import { Sample } from "../model/statistics.js" */

/**
 * What a run had counted at one moment. Never changed once made.
 * @typedef {object} Result
 * @property {Settings} settings
 * @property {PageSummary} summary
 * @property {Odds} exact For games of this length: what the simulation tends to, but for cycled decks.
 * @property {Odds} longRun
 * @property {Sample[]} history
 * @property {boolean} isComplete
 * @property {number} seconds
 * @property {number} workers
 * @property {number} crashes Workers that were replaced.
 */

/** A smaller part is over sooner than another worker could start. */
const MIN_TURNS_A_PART = 5e6;

/** @type {import("../../common/worker-pool.js").WorkerPool<typeof import("./worker.js").jobs>} */
const pool = createWorkerPool(new URL("./worker.js", import.meta.url));

/**
 * Shares a run among workers. Rejects when `signal` aborts, or when one part crashes twice; the caller then aborts
 * `signal` to end the other parts.
 * @param {Settings} settings
 * @param {AbortSignal} signal
 * @param {(result: Result) => void} onResult Called as the counts grow, and last with the complete result.
 */
export async function runSimulation(settings, signal, onResult) {
  const { faces, games, turns, maxParts } = settings;
  const exact = exact_odds(faces, { ...rulesOf(settings), turns });
  const longRun = exact_odds(faces, rulesOf(settings));
  const workers = Math.min(POOL_SIZE, maxParts, Math.ceil((games * turns) / MIN_TURNS_A_PART));
  const started = performance.now();
  /** @type {Map<number, Uint8Array>} */
  const tallies = new Map();
  /** @type {Sample[]} */
  let history = [];
  let crashes = 0;

  /** @param {number} part */
  async function playPart(part) {
    /** @param {Uint8Array} tally */
    function publish(tally) {
      const summary = page_summarize([...tallies.set(part, tally).values()]);
      if (summary.total === 0) return;
      history = withSample(history, summary, exact);
      const isComplete = summary.turns_played === games * turns;
      const seconds = (performance.now() - started) / 1000;
      onResult({ settings, summary, exact, longRun, history, isComplete, seconds, workers, crashes });
    }

    const attempt = () => pool.run("play", { settings, part, parts: workers }, { signal, onProgress: publish });
    const tally = await attempt().catch((error) => {
      if (!(error instanceof WorkerCrash)) throw error;
      crashes += 1;
      return attempt();
    });
    publish(tally);
  }

  await Promise.all(Array.from({ length: workers }, (_, part) => playPart(part)));
}
