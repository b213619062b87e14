import { createWorkerPool } from "../shared/worker-pool.js";

/** @type {import("../shared/worker-pool.js").WorkerPool<typeof import("./worker.js").jobs>} */
export const workers = createWorkerPool(new URL("./worker.js", import.meta.url));
