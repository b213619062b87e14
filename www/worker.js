import { serveJobs } from "./common/worker-jobs.js";
import { monopolyJobs } from "./monopoly/jobs/offered.js";
import init from "./pkg/chainlab.js";
import { puyoJobs } from "./puyo/jobs/offered.js";

serveJobs(/** @type {MessagePort} */ (/** @type {unknown} */ (self)), { ...puyoJobs, ...monopolyJobs }, init());
