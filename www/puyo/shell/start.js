// Starts all of the tab that needs no DOM: its state, its drafts and its jobs. The tests in Node start here.

import { loadingJob, pause, runJobs } from "../../common/jobs.js";
import { createStore } from "../../common/store.js";
import { openData } from "../core/doc.js";
import { createState, uiOf } from "../core/state.js";
import { docFinder, draftsIn, saveDocs } from "../exchange/saving.js";
import { openPicture, TASKS, WELCOME } from "../tasks/list.js";

/** @import { Doc, Tab } from "../core/task.js" */

const NEWS_MILLISECONDS = 5000;

const loadUi = loadingJob(TASKS, (/** @type {Tab["state"]} */ state) => state.doc.task);

/**
 * Clears a message after a while. An error stays until it is dismissed or the document changes.
 * @type {import("../../common/jobs.js").Job<Tab>}
 */
const expireNews = {
  input: ({ message }) => !message?.isError && message,
  run: ({ set }, signal) => pause(NEWS_MILLISECONDS, signal).then(() => set({ message: undefined })),
};

/**
 * @template {Tab["board"]} Board
 * @param {import("../../common/page.js").TabContext<Tab["pool"], Doc>} context
 * @param {(store: import("../../common/store.js").Store<Tab["state"]>) => Board} createBoard
 */
export function startTab({ pool, history, window, redraw, isShown }, createBoard) {
  const drafts = draftsIn(TASKS, window);
  const store = createStore(createState(TASKS, docFinder(TASKS, history, drafts)), redraw);
  const board = createBoard(store);
  const routes = saveDocs(store, { history, drafts, window }, () => {
    store.update(openData, WELCOME);
    board.showOff();
  });
  const isInView = () => isShown() && !window.document.hidden;
  const tab = { ...store, ...routes, drafts, pool, openPicture, isInView, board };
  runJobs(tab, () => [loadUi, expireNews, ...(uiOf(store.state)?.jobs ?? [])]);
  // Another browser tab may have changed the drafts or the progress.
  window.addEventListener("storage", redraw);
  return tab;
}
