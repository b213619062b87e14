import { createWorkerPool } from "../www/common/worker-pool.js";
import { page_plan, page_summarize, simulate } from "../www/pkg/chainlab.js";
import { check, figure, race } from "./measure.js";
import { runSuite } from "./suite.js";

/** @import { Table } from "./suite.js" */

/**
 * The suite, and then the page's own workers.
 * @param {string[]} puzzleLinks
 */
export async function runInBrowser(puzzleLinks) {
  /** @param {string} path */
  const load = async (path) => (await fetch(new URL(path, import.meta.url))).arrayBuffer();
  const wasm = { engine: await load("../www/pkg/chainlab_bg.wasm"), plain: await load("../target/plain.wasm") };
  return [...(await runSuite(wasm, puzzleLinks)), await measureWorkers()];
}

/** @returns {Promise<Table>} */
async function measureWorkers() {
  /** @type {import("../www/common/worker-pool.js").WorkerPool<typeof import("../www/monopoly/worker.js").jobs>} */
  const pool = createWorkerPool(new URL("../www/monopoly/worker.js", import.meta.url));
  const [faces, games, turns] = [6, 1_000_000, 300];
  const { options, max_parts: maxParts } = page_plan(faces, games, turns);
  const settings = { faces, games, turns, options, maxParts };
  const expected = simulate(faces, games, turns, options).counts.join();

  /** @param {number} parts */
  const runWith = (parts) => async () => {
    const tallies = await Promise.all(
      Array.from({ length: parts }, (_, part) => pool.run("play", { settings, part, parts })),
    );
    const { counts, rolls } = page_summarize(tallies);
    check(counts.join() === expected, `${parts} workers`);
    return rolls;
  };
  const [one, two] = await race([runWith(1), runWith(2)]);
  const row = ["1,000,000 games of 300 turns", figure(one), figure(two), `${figure(one / two)}x`];
  return { title: "Workers", head: ["A throw", "One worker, ns", "Two workers, ns", "Gain"], rows: [row] };
}
