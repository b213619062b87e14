// Background work, in a worker or on a timer, that starts and stops as the state changes.
import { messageOf, Refusal } from "./refusal.js";

/**
 * @template {{ state: unknown }} Tab
 * @typedef {object} Job
 * @property {(state: Tab["state"]) => unknown} subject What the job should be working on now, if anything.
 * @property {(tab: Tab, signal: AbortSignal) => unknown} run The signal aborts when the subject changes.
 */

/**
 * A job's refusal or crash becomes the tab's message.
 * @template {import("./store.js").Store<{ message?: import("./refusal.js").Message }>} Tab
 * @param {Tab} tab
 * @param {() => Job<Tab>[]} offered The jobs that may run now. Any other is stopped.
 */
export function runJobs(tab, offered) {
  /** @type {Map<Job<Tab>, { subject: unknown, controller: AbortController }>} */
  const running = new Map();

  /** @type {(job: Job<Tab>, signal: AbortSignal) => Promise<void>} */
  async function start(job, signal) {
    try {
      await job.run(tab, signal);
    } catch (error) {
      if (error !== signal.reason) tab.set({ message: messageOf(error) });
    }
  }

  tab.subscribe(() => {
    for (const job of new Set([...running.keys(), ...offered()])) {
      const subject = (offered().includes(job) && job.subject(tab.state)) || undefined;
      if (subject === running.get(job)?.subject) continue;
      running.get(job)?.controller.abort();
      const controller = new AbortController();
      running.set(job, { subject, controller });
      if (subject) start(job, controller.signal);
    }
  });
}

/** @type {Promise<unknown>} Settles once all the code that has been asked for has come, or failed to. */
export let codeFetched = Promise.resolve();

/** @type {<Module>(loading: Promise<Module>) => Promise<Module>} Turns a failed import into a refusal for the user. */
export function fetchCode(loading) {
  codeFetched = Promise.allSettled([codeFetched, loading]);
  return loading.catch(() => {
    throw new Refusal((words) => words.page.loadFailed);
  });
}

/**
 * Fetches the code of a task, a question or a problem when it is first opened.
 * @template {{ kinds: Record<string, { load(): Promise<{ default: object }> }>, loaded: Record<string, object> }} State
 * @param {(state: State) => string | false | undefined} nameOf Gives nothing until the tab has opened.
 * @returns {Job<import("./store.js").Store<State>>}
 */
export const loadingJob = (nameOf) => ({
  subject: (state) => !state.loaded[nameOf(state) || ""] && nameOf(state),
  async run({ state, update }) {
    const name = String(nameOf(state));
    const module = await fetchCode(state.kinds[name].load());
    update(() => Object.assign(state.loaded, { [name]: module.default }));
  },
});

/**
 * Waits, or rejects with the signal's reason if it aborts first.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
export const pause = (milliseconds, signal) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, milliseconds);
    signal.addEventListener("abort", () => {
      clearTimeout(timer);
      reject(signal.reason);
    });
  });
