/** @import { Jobs, Reply, Report } from "./worker-jobs.js" */

/** How many workers a long job should be shared among. */
export const POOL_SIZE = Math.min(navigator.hardwareConcurrency || 2, 16);

/** A worker died, or failed in a way that is not a refusal of its input. */
export class WorkerCrash extends Error {}

/**
 * `run` rejects with the signal's reason, with the job's refusal (an `Error` with a `code`), or with a `WorkerCrash`.
 * @template {Jobs} Offered
 * @typedef {object} WorkerPool
 * @property {<Name extends keyof Offered>(
 *   name: Name,
 *   input: Parameters<Offered[Name]>[0],
 *   options?: { signal?: AbortSignal, onProgress?: Listener<Parameters<Offered[Name]>[1]> },
 * ) => Promise<Awaited<ReturnType<Offered[Name]>>>} run
 */
/**
 * @template Reporter
 * @typedef {(progress: Reporter extends Report<infer Progress> ? Progress : never) => void} Listener
 */

/**
 * Runs the jobs that a worker script offers through `serveJobs`. Each running job has a worker to itself, started on
 * first use. Cancelling and crashing both end that worker, so no broken state outlives its job.
 * @template {Jobs} Offered
 * @param {URL} script
 * @returns {WorkerPool<Offered>}
 */
export function createWorkerPool(script) {
  /** @type {Worker[]} */
  const idle = [];

  /** @type {WorkerPool<Offered>["run"]} */
  function run(name, input, { signal, onProgress } = {}) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const worker = idle.pop() ?? new Worker(script, { type: "module" });
      const abort = () => discard(signal?.reason);

      function detach() {
        signal?.removeEventListener("abort", abort);
        worker.onmessage = worker.onerror = null;
      }

      /** @param {unknown} reason */
      function discard(reason) {
        detach();
        worker.terminate();
        reject(reason);
      }

      signal?.addEventListener("abort", abort);
      worker.onerror = (event) => {
        event.preventDefault();
        discard(new WorkerCrash(event.message || "A worker could not start."));
      };
      worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data: reply }) => {
        if (reply.kind === "progress") return onProgress?.(/** @type {never} */ (reply.progress));
        if (reply.kind === "crash") return discard(new WorkerCrash(reply.message));
        detach();
        idle.push(worker);
        if (reply.kind === "refusal") reject(Object.assign(new Error(reply.message), { code: reply.code }));
        else resolve(/** @type {never} */ (reply.result));
      };
      worker.postMessage({ name, input });
    });
  }

  return { run };
}
