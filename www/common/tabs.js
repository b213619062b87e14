/**
 * @typedef {object} Tab
 * @property {(fragment: string) => void} openLink Takes a fragment that starts with `#name=`, name being the tab's.
 */

/**
 * Fills a panel, already visible, when its tab is first shown.
 * @typedef {(panel: HTMLElement, link: string | undefined) => Tab} TabFactory
 */

/**
 * Runs the tab strip. `#name` shows a tab; `#name=…` also hands it the link.
 * @param {Record<string, TabFactory>} factories By panel id; the first is the default.
 */
export function startTabs(factories) {
  const names = Object.keys(factories);
  /** @type {Map<string, Tab>} */
  const started = new Map();
  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /**
   * @param {string} name
   * @param {string} [link]
   */
  function show(name, link) {
    for (const other of names) {
      byId(other).hidden = other !== name;
      byId(`${other}-tab`).setAttribute("aria-selected", String(other === name));
      byId(`${other}-tab`).tabIndex = other === name ? 0 : -1;
    }
    const tab = started.get(name);
    if (!tab) started.set(name, factories[name](byId(name), link));
    else if (link) tab.openLink(link);
  }

  function followAddress() {
    const fragment = location.hash.replace(/^(#\w+)%3D/i, "$1=");
    const name = names.find((name) => fragment.split("=")[0] === `#${name}`);
    if (name) show(name, fragment.includes("=") ? fragment : undefined);
    else if (started.size === 0) show(names[0]);
  }

  /** @param {string} name */
  function choose(name) {
    if (!byId(name).hidden) return;
    history.replaceState(null, "", `#${name}`);
    byId(`${name}-tab`).focus();
    show(name);
  }

  for (const [index, name] of names.entries()) {
    byId(`${name}-tab`).addEventListener("click", () => choose(name));
    byId(`${name}-tab`).addEventListener("keydown", (event) => {
      const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (target === undefined) return;
      event.preventDefault();
      event.stopPropagation();
      choose(names[(target + names.length) % names.length]);
    });
  }
  addEventListener("hashchange", followAddress);
  byId("tabs").hidden = false;
  followAddress();
}
