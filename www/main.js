import { byId } from "./common/dom.js";
import { loadLanguage, words } from "./common/language.js";
import { workOffline } from "./common/offline.js";
import { startTabs } from "./common/tabs.js";
import { createWorkerPool } from "./common/worker-pool.js";
import init from "./pkg/chainlab.js";

/** A tab's code is fetched when it is first shown. */
const TABS = { puyo: () => import("./puyo/tab.js"), monopoly: () => import("./monopoly/tab.js") };

/**
 * Loads the engine and opens the tab that the address names.
 * @param {HTMLElement} status The line above the tabs, for news about the page itself.
 */
export async function start(status) {
  /** @param {string} news */
  const tell = (news) => Object.assign(status, { textContent: news, hidden: false });
  const startWorker = () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  await startTabs(TABS, {
    ready: Promise.all([init(), loadLanguage("en")]),
    pool: createWorkerPool(startWorker, navigator.hardwareConcurrency || 2),
    onFailure: () => tell(words.page.tabFailed),
  });
  byId("footer").textContent = words.page.footer;
  status.hidden = true;
  workOffline(() => tell(words.page.updated));
}
