// Background work, in a worker or on a timer, that starts and stops as the state changes. A job never records what the
// user did: the action that did it does so.
import { messageOf, Refusal } from "./refusal.js";

/**
 * @template {{ state: unknown }} Tab
 * @typedef {{ input(state: Tab["state"]): unknown, run(tab: Tab, signal: AbortSignal): unknown }} Job
 *   `input` gives what it should be working on now, or something falsy. When that changes, the signal aborts and it runs again.
 */

/**
 * A job's refusal or crash becomes the tab's message.
 * @template {import("./store.js").Store<{ message?: import("./refusal.js").Message }>} Tab
 * @param {Tab} tab
 * @param {() => Job<Tab>[]} offered The jobs that may run now. Any other is stopped.
 */
export function runJobs(tab, offered) {
  /** @type {Map<Job<Tab>, { input: unknown, controller: AbortController }>} */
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
    // A job may change the state as it starts, so each is asked afresh.
    for (const job of new Set([...running.keys(), ...offered()])) {
      const input = (offered().includes(job) && job.input(tab.state)) || undefined;
      if (input === running.get(job)?.input) continue;
      running.get(job)?.controller.abort();
      const controller = new AbortController();
      running.set(job, { input, controller });
      if (input) start(job, controller.signal);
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
 * Fetches the UI of a task, a question or a problem when it is first opened. After a failure, a change of the document
 * tries again.
 * @template {{ doc?: object, loaded: Record<string, object> }} State
 * @param {Record<string, { load(): Promise<{ default: object }> }>} list
 * @param {(state: State) => string} nameOf
 * @returns {Job<import("./store.js").Store<State>>}
 */
export const loadingJob = (list, nameOf) => ({
  input: (state) => !state.loaded[nameOf(state)] && (state.doc ?? nameOf(state)),
  async run({ state, update }) {
    const name = nameOf(state);
    const module = await fetchCode(list[name].load());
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
