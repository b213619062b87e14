// Starts the page, and draws all of it after any change. Drawing comes before the next event, so no control is stale.
import { focusSoon, ignoreHeldEnter } from "./common/dom.js";
import { loadEngine } from "./common/engines.js";
import { render } from "./common/html.js";
import { codeFetched } from "./common/jobs.js";
import { createAddressBar } from "./common/keeping/address-bar.js";
import { createRouter } from "./common/keeping/router.js";
import { createShelf } from "./common/keeping/shelf.js";
import { createVisits } from "./common/keeping/visits.js";
import { chooseLanguage, language, loadLanguage, preferredLanguage } from "./common/language.js";
import { workOffline } from "./common/offline.js";
import { pageView } from "./common/page.js";
import { createStore } from "./common/store.js";
import { createWorkerPool } from "./common/worker-pool.js";

/** @import { PageState, TabName } from "./common/page.js" */

/** A tab's code and engine are fetched when it is first shown. The first is the default. */
const TABS = {
  puyo: () => Promise.all([import("./puyo/tab.js"), loadEngine("puyo")]),
  monopoly: () => Promise.all([import("./monopoly/tab.js"), loadEngine("monopoly")]),
  // Each of its problems fetches the engine that it needs.
  check: () => Promise.all([import("./check/tab.js")]),
};

/** @param {TabName} name */
function createPool(name) {
  const startWorker = () => new Worker(new URL("./worker.js", import.meta.url), { type: "module", name });
  return /** @type {never} */ (createWorkerPool(startWorker, navigator.hardwareConcurrency || 2));
}

/** Opens the tab that the URL names. */
export async function start() {
  const names = /** @type {TabName[]} */ (Object.keys(TABS));
  const wordsLoaded = loadLanguage(preferredLanguage(navigator.languages));
  const browser = {
    addressBar: createAddressBar(window),
    visits: createVisits(createShelf(() => sessionStorage, "chainlab.visit.")),
    window,
  };
  const { state, set } = createStore(/** @type {PageState} */ ({ names, shown: names[0], tabs: {} }), redraw);
  /** @type {PageState["notice"]} */
  const loadFailed = (words) => words.page.loadFailed;
  /** @type {(loading: Promise<unknown>) => Promise<void>} Tells of a failure, until a later load succeeds. */
  const watch = (loading) =>
    loading.then(
      () => set({ notice: state.notice === loadFailed ? undefined : state.notice }),
      () => set({ notice: loadFailed }),
    );

  const router = createRouter(names, browser.addressBar, async (name) => {
    const [[{ createTab }]] = await Promise.all([TABS[name](), wordsLoaded]);
    return () => {
      const isShown = () => state.shown === name;
      const tab = state.tabs[name] ?? createTab({ pool: createPool(name), browser, redraw, isShown });
      set({ shown: name, tabs: { ...state.tabs, [name]: tab } });
      // A paste or Back may change the tab while the previous tab's button has the focus.
      if (document.activeElement?.matches("[role=tab]")) focusSoon(`#${name}-tab`);
      return tab.keeper;
    };
  });

  /** @type {import("./common/page.js").PageActions} */
  const actions = {
    folder: new URL(".", import.meta.url).href,
    async chooseTab(name) {
      set({ coming: name });
      await watch(router.choose(name));
      if (state.coming === name) set({ coming: undefined });
    },
    chooseLanguage: (code) => watch(chooseLanguage(code)),
  };
  let isDrawDue = false;
  let hasDrawn = false;

  function redraw() {
    if (!isDrawDue) queueMicrotask(draw);
    isDrawDue = true;
  }

  function draw() {
    isDrawDue = false;
    if (!hasDrawn) document.body.replaceChildren();
    hasDrawn = true;
    // Setting it restyles every element, even if it stays the same.
    if (document.documentElement.lang !== language) document.documentElement.lang = language;
    render(pageView(state, actions), document.body);
  }

  document.addEventListener("keydown", ignoreHeldEnter);
  browser.addressBar.onTravel(() => watch(router.follow()));
  await router.follow();
  // The opening task's code is still on its way.
  await codeFetched;
  workOffline(() => set({ notice: (words) => words.page.updated }));
}
