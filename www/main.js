// Starts the page, and draws all of it after any change. Drawing comes before the next event, so no control is stale.
import { focusSoon, givenIn, ignoreHeldEnter, isPicture } from "./common/dom.js";
import { guardDoubleClicks } from "./common/double-click.js";
import { loadEngine } from "./common/engines.js";
import { render } from "./common/html.js";
import { codeFetched } from "./common/jobs.js";
import { chooseLanguage, language, loadLanguage, preferredLanguage } from "./common/language.js";
import { workOffline } from "./common/offline.js";
import { pageView } from "./common/page.js";
import { createRouter } from "./common/router.js";
import { createStore } from "./common/store.js";
import { createWorkerPool } from "./common/worker-pool.js";

/** @import { PageState, Tab, TabContext, TabName } from "./common/page.js" */

/**
 * A tab's code and engine are fetched when it is first shown. The first is the default.
 * @type {Record<TabName, () => Promise<[{ createTab(context: TabContext<any, any>): Tab }, ...unknown[]]>>}
 */
const TABS = {
  puyo: () => Promise.all([import("./puyo/tab.js"), loadEngine("puyo")]),
  monopoly: () => Promise.all([import("./monopoly/tab.js"), loadEngine("monopoly")]),
  // Each of its problems fetches the engine that it needs.
  check: () => Promise.all([import("./check/tab.js")]),
};

/** @param {TabName} name */
function createPool(name) {
  const startWorker = () => new Worker(new URL("./worker.js", import.meta.url), { type: "module", name });
  return createWorkerPool(startWorker, navigator.hardwareConcurrency || 2);
}

/** Opens the tab that the URL names. */
export async function start() {
  const names = /** @type {TabName[]} */ (Object.keys(TABS));
  const wordsLoaded = loadLanguage(preferredLanguage(navigator.languages));
  const { state, set } = createStore(/** @type {PageState} */ ({ names, shown: names[0], tabs: {} }), redraw);
  /** @type {PageState["notice"]} */
  const loadFailed = (words) => words.page.loadFailed;
  /** @type {(loading: Promise<unknown>) => Promise<void>} Tells of a failure, until a later load succeeds. */
  const watch = (loading) =>
    loading.then(
      () => set({ notice: state.notice === loadFailed ? undefined : state.notice }),
      () => set({ notice: loadFailed }),
    );

  /** @type {TabContext<unknown>["handTo"]} */
  async function handTo(name, given, page) {
    await actions.chooseTab(name, page);
    if (state.shown === name) state.tabs[name]?.receive(given);
  }

  /** @type {(event: Event, data: DataTransfer | null) => void} Only the Puyo tab reads pictures. */
  function receive(event, data) {
    const given = givenIn(event, data);
    const goesToPuyo = state.shown !== "puyo" && given.file && isPicture(given.file) && !(given.text && given.isInBox);
    if (goesToPuyo) handTo("puyo", given);
    if (goesToPuyo || state.tabs[state.shown]?.receive(given)) event.preventDefault();
  }

  const router = createRouter(names, window, async (name) => {
    const [[{ createTab }]] = await Promise.all([TABS[name](), wordsLoaded]);
    return (history) => {
      const isShown = () => state.shown === name;
      const tab = state.tabs[name] ?? createTab({ pool: createPool(name), history, window, redraw, isShown, handTo });
      set({ shown: name, tabs: { ...state.tabs, [name]: tab } });
      // A paste or Back may change the tab while the previous tab's button has the focus.
      if (document.activeElement?.matches("[role=tab]")) focusSoon(`#${name}-tab`);
      return tab;
    };
  });

  /** @type {import("./common/page.js").PageActions} */
  const actions = {
    folder: new URL(".", import.meta.url).href,
    async chooseTab(name, page) {
      set({ coming: name });
      await watch(router.choose(name, page));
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
  guardDoubleClicks();
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => {
    if (state.shown === "puyo" || event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("popstate", ({ state: entry }) => {
    // Back and Forward bring their own scroll position, but a link that was followed starts at the top.
    if (!entry) scrollTo(0, 0);
    watch(router.follow());
  });
  await router.start(performance.getEntriesByType("navigation").some((load) => Reflect.get(load, "type") === "reload"));
  // The opening task's code is still on its way.
  await codeFetched;
  workOffline(() => set({ notice: (words) => words.page.updated }));
}
