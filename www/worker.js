import { serveJobs } from "./common/worker-jobs.js";
import { loadEngine } from "./load-engine.js";
import { monopolyJobs } from "./monopoly/jobs/offered.js";
import { puyoJobs } from "./puyo/jobs/offered.js";

serveJobs(/** @type {MessagePort} */ (/** @type {unknown} */ (self)), { ...puyoJobs, ...monopolyJobs }, (job) =>
  job in monopolyJobs ? loadEngine("monopoly") : loadEngine("puyo", "search"),
);
