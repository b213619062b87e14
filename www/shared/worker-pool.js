/** @import { Jobs, Reply } from "./worker-jobs.js" */

/** How many workers a long job should be shared among. */
export const POOL_SIZE = Math.min(navigator.hardwareConcurrency || 2, 16);

/** A worker died, or failed in a way that is not a refusal of its input. */
export class WorkerCrash extends Error {}

/**
 * Runs the jobs that a worker script offers through `serveJobs`. Each running job has a worker to itself, started on
 * first use. Cancelling and crashing both end that worker, so no broken state outlives its job.
 * @template {Jobs} Offered
 * @param {URL} script
 */
export function createWorkerPool(script) {
  /** @type {Worker[]} */
  const idle = [];

  /**
   * Rejects with the signal's reason, with the job's refusal (an `Error` with a `code`), or with a `WorkerCrash`.
   * @template {keyof Offered & string} Name
   * @param {Name} name
   * @param {Parameters<Offered[Name]>[0]} input
   * @param {{ signal?: AbortSignal, onProgress?: Parameters<Offered[Name]>[1] }} [options]
   * @returns {Promise<Awaited<ReturnType<Offered[Name]>>>}
   */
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
        if (reply.kind === "progress") return onProgress?.(reply.progress);
        if (reply.kind === "crash") return discard(new WorkerCrash(reply.message));
        detach();
        idle.push(worker);
        if (reply.kind === "refusal") reject(Object.assign(new Error(reply.message), { code: reply.code }));
        else resolve(/** @type {Awaited<ReturnType<Offered[Name]>>} */ (reply.result));
      };
      worker.postMessage({ name, input });
    });
  }

  return { run };
}
