import init from "../pkg/chainlab.js";

/** @typedef {Record<string, (input: never, report: (progress: unknown) => void) => unknown>} Jobs */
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

  self.onmessage = async (/** @type {MessageEvent<{ name: string, input: never }>} */ { data: { name, input } }) => {
    try {
      await engine;
      send({ kind: "result", result: await jobs[name](input, (progress) => send({ kind: "progress", progress })) });
    } catch (error) {
      const { code, message } = /** @type {Error & { code?: unknown }} */ (error);
      send(typeof code === "string" ? { kind: "refusal", code, message } : { kind: "crash", message });
    }
  };
}
