import { byId, refill } from "./dom.js";
import { createAddressBar } from "./keeping/address-bar.js";
import { createRouter } from "./keeping/router.js";
import { createShelf } from "./keeping/shelf.js";
import { createVisits } from "./keeping/visits.js";
import { words } from "./language.js";

/** @import { Browser, Keeper } from "./keeping/keeper.js" */
/** @import { Jobs } from "./worker-jobs.js" */
/** @import { WorkerPool } from "./worker-pool.js" */

/** @typedef {{ keeper: Keeper, draw: () => void }} Tab */
/** @typedef {"puyo" | "monopoly"} TabName */

/**
 * Starts a tab when it is first shown. Its `draw` fills the panel, and does so again for each change of language.
 * @template {Jobs} Offered
 * @typedef {(setting: { panel: HTMLElement, pool: WorkerPool<Offered>, browser: Browser }) => Tab} TabFactory
 */

/**
 * Runs the tab strip, and resolves once the first tab shows, with a function that writes all of it again.
 * @template {Jobs} Offered
 * @param {Record<TabName, () => Promise<{ createTab: TabFactory<never> }>>} loaders By panel id; the first is the default.
 * @param {{ ready: Promise<unknown>, pool: WorkerPool<Offered>, onFailure: () => void }} page
 */
export async function startTabs(loaders, { ready, pool, onFailure }) {
  const names = /** @type {TabName[]} */ (Object.keys(loaders));
  const browser = {
    address: createAddressBar(window),
    visits: createVisits(createShelf(() => sessionStorage, "chainlab.visit.")),
    window,
  };
  /** @type {Partial<Record<TabName, Tab>>} */
  const started = {};

  const router = createRouter(names, browser.address, async (name) => {
    const [{ createTab }] = await Promise.all([loaders[name](), ready]);
    return () => {
      for (const other of names) {
        byId(other).hidden = other !== name;
        byId(`${other}-tab`).setAttribute("aria-selected", String(other === name));
        byId(`${other}-tab`).tabIndex = other === name ? 0 : -1;
      }
      if (!started[name]) {
        started[name] = createTab({ panel: byId(name), pool: /** @type {never} */ (pool), browser });
        started[name].draw();
      }
      return started[name].keeper;
    };
  });

  /** @param {TabName} name */
  function choose(name) {
    byId(`${name}-tab`).focus();
    router.choose(name).catch(onFailure);
  }

  browser.address.onTravel(() => router.follow().catch(onFailure));
  await router.follow();
  for (const [index, name] of names.entries()) {
    byId(`${name}-tab`).addEventListener("click", () => choose(name));
    byId(`${name}-tab`).addEventListener("keydown", (event) => {
      const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (target === undefined || event.altKey) return;
      event.preventDefault();
      event.stopPropagation();
      choose(names[(target + names.length) % names.length]);
    });
  }

  function label() {
    for (const name of names) byId(`${name}-tab`).textContent = words.page.tabs[name];
    byId("tabs").setAttribute("aria-label", words.page.tabStrip);
  }

  label();
  byId("tabs").hidden = false;
  return () => {
    label();
    for (const [name, { draw }] of Object.entries(started)) refill(byId(name), draw);
  };
}
