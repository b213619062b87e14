// A worker is named after the tab whose jobs it runs.
import { loadEngine } from "./common/engines.js";
import { serveJobs } from "./common/worker-jobs.js";

/** @type {Record<string, () => Promise<[{ jobs: import("./common/worker-jobs.js").Jobs }, unknown]>>} */
const TABS = {
  puyo: () => Promise.all([import("./puyo/worker.js"), loadEngine("puyo")]),
  monopoly: () => Promise.all([import("./monopoly/worker.js"), loadEngine("monopoly")]),
  check: () => Promise.all([import("./check/worker.js"), loadEngine("monopoly")]),
};

serveJobs(/** @type {MessagePort} */ (/** @type {unknown} */ (self)), async () => (await TABS[self.name]())[0].jobs);
