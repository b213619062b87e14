import { createWorkerPool } from "../www/common/worker-pool.js";
import { PageRun, page_plan, simulate } from "../www/pkg/chainlab.js";
import { check, figure, race } from "./measure.js";
import { runSuite } from "./suite.js";

/**
 * The suite, and then the page's own workers.
 * @param {string[]} puzzleUrls
 */
export async function runInBrowser(puzzleUrls) {
  /** @param {string} path */
  const load = async (path) => (await fetch(new URL(path, import.meta.url))).arrayBuffer();
  const wasm = { engine: await load("../www/pkg/chainlab_bg.wasm"), plain: await load("../target/plain.wasm") };
  return [...(await runSuite(wasm, puzzleUrls)), await measureWorkers()];
}

/** @returns {Promise<import("./measure.js").Table>} */
async function measureWorkers() {
  const startWorker = () =>
    new Worker(new URL("../www/worker.js", import.meta.url), { type: "module", name: "monopoly" });
  /** @type {import("../www/common/worker-pool.js").WorkerPool<typeof import("../www/monopoly/worker.js").handlers>} */
  const pool = createWorkerPool(startWorker, 2);
  const [faces, games, turns] = [6, 1_000_000, 300];
  const { options, max_parts: maxParts } = page_plan(faces, games, turns);
  const settings = { faces, games, turns, options, maxParts };
  const expected = simulate(faces, games, turns, options).counts.join();

  /** @param {number} parts */
  const runWith = (parts) => async () => {
    const run = new PageRun(faces, games, turns, options);
    /** @type {Uint8Array[]} */
    const tallies = [];
    const inputs = Array.from({ length: parts }, (_, part) => ({ settings, part, parts }));
    await pool.share("play", inputs, {
      signal: new AbortController().signal,
      onProgress: (tally, part) => (tallies[part] = tally),
    });
    const { counts, rolls } = tallies.map((tally, part) => run.record(part, tally))[parts - 1].summary;
    run.free();
    check(counts.join() === expected, `${parts} workers`);
    return rolls;
  };
  const [one, two] = await race([runWith(1), runWith(2)]);
  const row = ["1,000,000 games of 300 turns", figure(one), figure(two), `${figure(one / two)}x`];
  return { title: "Workers", head: ["A throw", "One worker, ns", "Two workers, ns", "Gain"], rows: [row] };
}
