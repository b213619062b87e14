// The handlers that workers run for this tab.
import { PagePart } from "../pkg/monopoly.js";

/** @import { Report } from "../common/worker-server.js" */
/** @import { WorkerPool } from "../common/worker-pool.js" */
/** @import { Settings } from "./core/settings.js" */
/** @typedef {WorkerPool<typeof handlers>} Pool */

const LONGEST_SLICE_MS = 50;

/**
 * Plays one part of a run, reporting its tally after each slice. Slices grow geometrically, so that even a short run
 * spreads its reports along the convergence plot's logarithmic axis.
 * @param {{ settings: Settings, part: number, parts: number }} input
 * @param {Report<Uint8Array>} report
 */
async function play({ settings: { faces, games, turns, options }, part, parts }, report) {
  const runner = new PagePart(faces, games, turns, options, part, parts);
  for (let slice = 0, isDone = false; !isDone; slice = Math.min(slice * 1.3 + 0.02, LONGEST_SLICE_MS)) {
    isDone = runner.advance(slice);
    await report(runner.tally());
  }
  runner.free();
}

export const handlers = { play };
