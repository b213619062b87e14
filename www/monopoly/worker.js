import { PageShare } from "../pkg/chainlab.js";
import { serveJobs } from "../shared/worker-jobs.js";

/** @import { Settings } from "./settings.js" */

const LONGEST_SLICE_MS = 50;

/**
 * Plays one part of a run, reporting its tally after each slice. Slices grow geometrically, so that even a short run
 * spreads its reports along the convergence plot's logarithmic axis.
 * @param {{ settings: Settings, part: number, parts: number }} input
 * @param {(tally: Uint8Array) => void} report
 */
async function play({ settings: { faces, games, turns, options }, part, parts }, report) {
  const share = new PageShare(faces, games, turns, options, part, parts);
  try {
    for (let slice = 0; !share.advance(slice); slice = Math.min(slice * 1.3 + 0.02, LONGEST_SLICE_MS)) {
      report(share.tally());
      await nextTask();
    }
    return share.tally();
  } finally {
    share.free();
  }
}

const { port1, port2 } = new MessageChannel();

/** Chromium lets a terminated worker run on for seconds unless it yields. A timer would idle 4 ms a slice. */
function nextTask() {
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

export const jobs = { play };
serveJobs(jobs);
