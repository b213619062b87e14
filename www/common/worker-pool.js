import { WorkerCrash } from "./refusal.js";

/** @import { Handlers, Reply, Report } from "./worker-server.js" */

/**
 * @template {Handlers[string]} Handler
 * @typedef {Parameters<Handler>[1] extends Report<infer Progress> ? Progress : never} ProgressOf
 */

/**
 * Both methods reject with the signal's reason, with the engine's refusal, or with a `WorkerCrash`.
 * @template {Handlers} Offered
 * @typedef {object} WorkerPool
 * @property {number} size How many workers a long call is shared among.
 * @property {<Name extends keyof Offered>(
 *   name: Name,
 *   input: Parameters<Offered[Name]>[0],
 *   options?: { signal?: AbortSignal, onProgress?: (progress: ProgressOf<Offered[Name]>) => void },
 * ) => Promise<Awaited<ReturnType<Offered[Name]>>>} run
 * @property {<Name extends keyof Offered>(
 *   name: Name,
 *   parts: Parameters<Offered[Name]>[0][],
 *   options: {
 *     signal: AbortSignal,
 *     onProgress: (progress: ProgressOf<Offered[Name]>, part: number) => void,
 *     onRedo?: (part: number) => void,
 *   },
 * ) => Promise<void>} share Runs a call for each part, in order, `size` at a time. A part that crashes is redone once.
 */

const MAX_WORKERS = 16;

/**
 * Calls the handlers that a worker offers through `serve`. Each running call has a worker to itself, started on first
 * use. Cancelling and crashing both end that worker, so no broken state outlives its call.
 * @template {Handlers} Offered
 * @param {() => Worker} startWorker
 * @param {number} cores
 * @returns {WorkerPool<Offered>}
 */
export function createWorkerPool(startWorker, cores) {
  const size = Math.min(cores, MAX_WORKERS);
  /** @type {Worker[]} */
  const idle = [];

  /** @type {WorkerPool<Offered>["run"]} */
  function run(name, input, { signal, onProgress } = {}) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const worker = idle.pop() ?? startWorker();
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
        discard(new WorkerCrash(event.message || event.type));
      };
      worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data: reply }) => {
        if (reply.kind === "progress") return onProgress?.(/** @type {never} */ (reply.progress));
        if (reply.kind === "crash") return discard(new WorkerCrash(reply.message));
        detach();
        idle.push(worker);
        if (reply.kind === "refusal") reject(Object.assign(new Error(reply.message), reply.fields));
        else resolve(/** @type {never} */ (reply.result));
      };
      worker.postMessage({ name, input });
    });
  }

  /** @type {WorkerPool<Offered>["share"]} */
  async function share(name, parts, { signal, onProgress, onRedo }) {
    const all = new AbortController();
    const abort = () => all.abort(signal.reason);
    const waiting = parts.keys();

    async function takeParts() {
      for (const part of waiting) {
        const attempt = () =>
          run(name, parts[part], { signal: all.signal, onProgress: (progress) => onProgress(progress, part) });
        await attempt().catch((error) => {
          if (!(error instanceof WorkerCrash)) throw error;
          onRedo?.(part);
          return attempt();
        });
      }
    }

    signal.throwIfAborted();
    signal.addEventListener("abort", abort);
    try {
      await Promise.all(Array.from({ length: size }, takeParts));
    } finally {
      // If one part failed, this stops the others.
      all.abort();
      signal.removeEventListener("abort", abort);
    }
  }

  return { size, run, share };
}
