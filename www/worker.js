import { checkJobs } from "./check/worker.js";
import { serveJobs } from "./common/worker-jobs.js";
import { monopolyJobs } from "./monopoly/worker.js";
import init from "./pkg/chainlab.js";
import { puyoJobs } from "./puyo/worker.js";

serveJobs(
  /** @type {MessagePort} */ (/** @type {unknown} */ (self)),
  { ...puyoJobs, ...monopolyJobs, ...checkJobs },
  init(),
);
