import { createWorkerPool } from "../shared/worker-pool.js";

/** @typedef {ReturnType<typeof createWorkerPool<import("./worker.js").PuyoJobs>>} PuyoPool */

export const workers = /** @type {PuyoPool} */ (createWorkerPool(new URL("./worker.js", import.meta.url)));
