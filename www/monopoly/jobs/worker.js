import { serveJobs } from "../../common/worker-jobs.js";
import { PageShare } from "../../pkg/chainlab.js";

/** @import { Report } from "../../common/worker-jobs.js" */
/** @import { Settings } from "../model/settings.js" */

const LONGEST_SLICE_MS = 50;

/**
 * Plays one part of a run, reporting its tally after each slice. Slices grow geometrically, so that even a short run
 * spreads its reports along the convergence plot's logarithmic axis.
 * @param {{ settings: Settings, part: number, parts: number }} input
 * @param {Report<Uint8Array>} report
 */
async function play({ settings: { faces, games, turns, options }, part, parts }, report) {
  const share = new PageShare(faces, games, turns, options, part, parts);
  try {
    for (let slice = 0; !share.advance(slice); slice = Math.min(slice * 1.3 + 0.02, LONGEST_SLICE_MS)) {
      await report(share.tally());
    }
    return share.tally();
  } finally {
    share.free();
  }
}

export const jobs = { play };
serveJobs(jobs);
