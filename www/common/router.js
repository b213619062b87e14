// Opens what the address bar names, and keeps it in step with the tab on screen. `#name` shows a tab, and `#name=…`
// opens a document in it.
import { createAddressBar } from "./address-bar.js";
import { createHistory } from "./history.js";
import { messageOf } from "./refusal.js";
import { jsonStorage } from "./storage.js";
import { unescaped, withoutPunctuation } from "./url-repair.js";

/** @import { Address } from "./address-bar.js" */
/** @import { Entry, History } from "./history.js" */
/** @import { Message } from "./refusal.js" */

/**
 * How a tab opens its documents. A bad URL must throw a refusal and change nothing.
 * @typedef {{
 *   openUrl(url: string): void,
 *   restore(entry: Entry, page?: string): void,
 *   openDefault(page?: string): void,
 *   explain?(error: unknown): Message,
 *   set(changes: { message?: Message }): void,
 * }} Routes
 */

const VERSION = 1;

/**
 * @template {string} Name
 * @param {Name[]} names The first is the default.
 * @param {Window} window
 * @param {(name: Name) => Promise<(history: History) => Routes>} load Fetches a tab, and gives a function that shows it.
 */
export function createRouter(names, window, load) {
  const addressBar = createAddressBar(window);
  const storage = jsonStorage(() => window.sessionStorage, "chainlab.visit.");
  const histories = Object.fromEntries(names.map((name) => [name, createHistory(storage, name, () => write(name))]));
  let [shown, requests, writesUrl] = [names[0], 0, false];

  /** @type {(name: Name, replaces?: boolean) => void} */
  function write(name, replaces) {
    const entry = histories[name].current();
    if (!entry || name !== shown || !writesUrl) return;
    storage.write("shown", { version: VERSION, tab: name, id: entry.id });
    addressBar.write(entry, replaces);
  }

  /** @type {(name: Name, address: Partial<Address>, replaces?: boolean) => Promise<void>} Without a URL, the tab goes on where it was. */
  async function go(name, { id, url, page }, replaces = true) {
    const request = ++requests;
    const show = await load(name).catch((error) => {
      // The tab on screen stays, so the URL goes on describing it.
      writesUrl ||= request === requests;
      throw error;
    });
    if (request !== requests) return;
    [shown, writesUrl] = [name, false];
    const history = histories[name];
    const [tab, latest] = [show(history), history.read(history.ids()[0])];
    const entry = history.read(id) ?? (!url || url === latest?.url ? latest : undefined);
    try {
      if (entry) tab.restore(entry, page);
      else if (url) tab.openUrl(url);
      else tab.openDefault(page);
      writesUrl = true;
      write(name, replaces);
    } catch (error) {
      // The URL stays in the address bar until the next change, so that the user can correct it.
      if (!history.current()) tab.openDefault();
      tab.set({ message: tab.explain?.(error) ?? messageOf(error) });
      writesUrl = true;
    }
  }

  function follow() {
    writesUrl = false;
    storage.remove("shown");
    const address = addressBar.read();
    const url = withoutPunctuation(unescaped(address.url));
    const name = names.find((name) => name === url.slice(1).split("=")[0]);
    return go(name ?? shown, name && url.includes("=") ? { ...address, url } : {});
  }

  /**
   * A reload takes its URL when it starts. If the page rewrites the URL before it has heard of the reload, Chromium loads the
   * older one, without its history state. So after a reload, the storage says what was on screen.
   * @param {boolean} isReload
   */
  function start(isReload) {
    const { tab, id } = storage.read("shown");
    const name = names.find((name) => name === tab);
    return isReload && name && histories[name].read(String(id)) ? go(name, { id: String(id) }) : follow();
  }

  return {
    start,
    follow,
    choose: (/** @type {Name} */ name, /** @type {string=} */ page) => go(name, { page }, false),
  };
}
