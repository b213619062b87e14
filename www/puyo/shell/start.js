// Starts all of the tab that needs no DOM: its state, its drafts and its jobs. The tests in Node start here.
import { loadingJob, pause, runJobs } from "../../common/jobs.js";
import { createStore } from "../../common/store.js";
import { createState } from "../core/state.js";
import { keepWork } from "../exchange/drafts.js";
import { readerJobs } from "../picture/reader.js";
import { FIRST_SETUP, TASKS } from "../tasks/list.js";

/** @import { Job } from "../../common/jobs.js" */
/** @import { Tab } from "../core/task.js" */

const NEWS_MILLISECONDS = 5000;

const loadTask = loadingJob((/** @type {Tab["state"]} */ state) => state.hasOpened && state.work.task);

/**
 * Clears a message after a while. An error stays until it is dismissed or the work changes.
 * @type {Job<Tab>}
 */
const expireNews = {
  subject: ({ message }) => !message?.isError && message,
  run: ({ set }, signal) => pause(NEWS_MILLISECONDS, signal).then(() => set({ message: undefined })),
};

/**
 * @template {Tab["board"]} Board
 * @param {Omit<import("../../common/page.js").Setting<Tab["pool"]>, "isShown">} setting
 * @param {(store: import("../../common/store.js").Store<Tab["state"]>) => Board} createBoard
 */
export function startTab({ pool, browser, redraw }, createBoard) {
  const store = createStore(createState(TASKS), redraw);
  const { state } = store;
  const tab = { ...store, ...keepWork(store, browser, FIRST_SETUP), pool, board: createBoard(store) };
  runJobs(/** @type {Tab} */ (tab), () => [
    loadTask,
    expireNews,
    ...readerJobs(state),
    ...(state.loaded[state.work.task]?.jobs ?? []),
  ]);
  // Another browser tab may have changed the drafts.
  browser.window.addEventListener("storage", redraw);
  return tab;
}
