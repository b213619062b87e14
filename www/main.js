import { workOffline } from "./common/offline.js";
import { startTabs } from "./common/tabs.js";
import { createMonopolyTab } from "./monopoly/tab.js";
import init from "./pkg/chainlab.js";
import { createPuyoTab } from "./puyo/tab.js";

/**
 * Loads the engine and opens the tab that the address names.
 * @param {HTMLElement} status The line above the tabs, for news about the page itself.
 */
export async function start(status) {
  await init();
  startTabs({ puyo: createPuyoTab, monopoly: createMonopolyTab });
  status.hidden = true;
  workOffline(() => {
    status.textContent = "A new version of chainlab is ready. Reload the page to use it.";
    status.hidden = false;
  });
}
