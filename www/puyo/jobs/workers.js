import { createWorkerPool } from "../../common/worker-pool.js";

/** @type {import("../../common/worker-pool.js").WorkerPool<typeof import("./worker.js").jobs>} */
export const workers = createWorkerPool(new URL("./worker.js", import.meta.url));
