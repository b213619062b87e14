import init from "../pkg/chainlab.js";

/**
 * Sends news of a job to the page. Await it: Chromium lets a terminated worker run on for seconds unless it yields.
 * @template Progress
 * @typedef {(progress: Progress) => Promise<unknown>} Report
 */
/** @typedef {Record<string, (input: never, report: Report<unknown>) => unknown>} Jobs */
/**
 * @typedef {{ kind: "progress", progress: unknown }
 *   | { kind: "result", result: unknown }
 *   | { kind: "refusal", code: string, message: string }
 *   | { kind: "crash", message: string }} Reply
 */

/**
 * The worker's side of `createWorkerPool`.
 * @param {Jobs} jobs
 */
export function serveJobs(jobs) {
  // Not awaited here: a message that arrives before `onmessage` is set would be lost.
  const engine = init();
  /** @param {Reply} reply */
  const send = (reply) => postMessage(reply);

  // A message to itself yields at once, where a timer would idle for 4 ms.
  const { port1, port2 } = new MessageChannel();
  /** @type {Report<unknown>} */
  function report(progress) {
    send({ kind: "progress", progress });
    port2.postMessage(null);
    return new Promise((resolve) => {
      port1.onmessage = resolve;
    });
  }

  self.onmessage = async (/** @type {MessageEvent<{ name: string, input: never }>} */ { data: { name, input } }) => {
    try {
      await engine;
      send({ kind: "result", result: await jobs[name](input, report) });
    } catch (error) {
      const { code, message } = /** @type {Error & { code?: unknown }} */ (error);
      send(typeof code === "string" ? { kind: "refusal", code, message } : { kind: "crash", message });
    }
  };
}
