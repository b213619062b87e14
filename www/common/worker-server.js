import { isEngineRefusal } from "./refusal.js";

/**
 * Sends a call's progress to the page. Await it: Chromium lets a terminated worker run on for seconds unless it yields.
 * @template Progress
 * @typedef {(progress: Progress) => Promise<unknown>} Report
 */
/** @typedef {Record<string, (input: never, report: Report<unknown>) => unknown>} Handlers */
/**
 * An error loses its own fields when it is posted, so a refusal sends them separately.
 * @typedef {{ kind: "progress", progress: unknown }
 *   | { kind: "result", result: unknown }
 *   | { kind: "refusal", message: string, fields: object }
 *   | { kind: "crash", message: string }} Reply
 */

/**
 * The worker's side of `createWorkerPool`.
 * @param {Pick<MessagePort, "postMessage" | "onmessage">} page
 * @param {() => Promise<Handlers>} loadHandlers Each call waits for it. Waiting before `onmessage` is set would lose messages.
 */
export function serve(page, loadHandlers) {
  /** @param {Reply} reply */
  const send = (reply) => page.postMessage(reply);

  /** @type {Report<unknown>} */
  function report(progress) {
    send({ kind: "progress", progress });
    // A message to itself yields at once, where a timer would idle for 4 ms.
    const { port1, port2 } = new MessageChannel();
    port2.postMessage(null);
    return new Promise((resolve) => {
      port1.onmessage = () => resolve(port1.close());
    });
  }

  page.onmessage = async (/** @type {MessageEvent<{ name: string, input: never }>} */ { data: { name, input } }) => {
    try {
      const handlers = await loadHandlers();
      send({ kind: "result", result: await handlers[name](input, report) });
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      send(isEngineRefusal(error) ? { kind: "refusal", message, fields: { ...error } } : { kind: "crash", message });
    }
  };
}
