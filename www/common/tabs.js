import { byId } from "./dom.js";
import { words } from "./language.js";

/** @import { Jobs } from "./worker-jobs.js" */
/** @import { WorkerPool } from "./worker-pool.js" */

/** @typedef {"puyo" | "monopoly"} TabName */

/**
 * @typedef {object} Tab
 * @property {(fragment: string) => void} openLink Takes a fragment that starts with `#name=`, name being the tab's.
 */

/**
 * Fills a panel, already visible, when its tab is first shown.
 * @template {Jobs} Offered
 * @typedef {(setting: { panel: HTMLElement, link?: string, pool: WorkerPool<Offered> }) => Tab} TabFactory
 */

/**
 * Runs the tab strip, and resolves once the first tab shows. `#name` shows a tab; `#name=…` also hands it the link.
 * @template {Jobs} Offered
 * @param {Record<TabName, () => Promise<{ createTab: TabFactory<never> }>>} loaders By panel id; the first is the default.
 * @param {{ ready: Promise<unknown>, pool: WorkerPool<Offered>, onFailure: () => void }} page
 */
export async function startTabs(loaders, { ready, pool, onFailure }) {
  const names = /** @type {TabName[]} */ (Object.keys(loaders));
  /** @type {Map<TabName, Tab>} */
  const started = new Map();
  let wanted = names[0];

  /**
   * @param {TabName} name
   * @param {string} [link]
   */
  async function show(name, link) {
    wanted = name;
    const [{ createTab }] = await Promise.all([loaders[name](), ready]);
    if (name !== wanted) return;
    for (const other of names) {
      byId(other).hidden = other !== name;
      byId(`${other}-tab`).setAttribute("aria-selected", String(other === name));
      byId(`${other}-tab`).tabIndex = other === name ? 0 : -1;
    }
    const tab = started.get(name);
    if (!tab) started.set(name, createTab({ panel: byId(name), link, pool: /** @type {never} */ (pool) }));
    else if (link) tab.openLink(link);
  }

  function followAddress() {
    const fragment = location.hash.replace(/^(#\w+)%3D/i, "$1=");
    const name = names.find((name) => fragment.split("=")[0] === `#${name}`);
    return show(name ?? wanted, name && fragment.includes("=") ? fragment : undefined);
  }

  /** @param {TabName} name */
  function choose(name) {
    if (name === wanted && started.has(name)) return;
    history.replaceState(null, "", `#${name}`);
    byId(`${name}-tab`).focus();
    show(name).catch(onFailure);
  }

  addEventListener("hashchange", () => followAddress().catch(onFailure));
  await followAddress();
  for (const [index, name] of names.entries()) {
    byId(`${name}-tab`).textContent = words.page.tabs[name];
    byId(`${name}-tab`).addEventListener("click", () => choose(name));
    byId(`${name}-tab`).addEventListener("keydown", (event) => {
      const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (target === undefined) return;
      event.preventDefault();
      event.stopPropagation();
      choose(names[(target + names.length) % names.length]);
    });
  }
  byId("tabs").setAttribute("aria-label", words.page.tabStrip);
  byId("tabs").hidden = false;
}
