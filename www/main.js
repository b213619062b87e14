import { select } from "./common/controls.js";
import { byId, html } from "./common/dom.js";
import { chooseLanguage, LANGUAGES, language, loadLanguage, preferredLanguage, words } from "./common/language.js";
import { workOffline } from "./common/offline.js";
import { startTabs } from "./common/tabs.js";
import { createWorkerPool } from "./common/worker-pool.js";
import { loadEngine } from "./load-engine.js";

/** A tab's code is fetched when it is first shown. */
const TABS = {
  puyo: async () => (await Promise.all([import("./puyo/tab.js"), loadEngine("puyo")]))[0],
  monopoly: async () => (await Promise.all([import("./monopoly/tab.js"), loadEngine("monopoly")]))[0],
};

/**
 * @param {(code: import("./common/language.js").Language) => void} onChoose
 */
function drawFooter(onChoose) {
  const names = LANGUAGES.map((code) => [code, new Intl.DisplayNames(code, { type: "language" }).of(code)]);
  const menu = select(Object.fromEntries(names), {
    "aria-label": words.page.language,
    onchange: () => onChoose(LANGUAGES[menu.selectedIndex]),
  });
  for (const option of menu.options) option.lang = option.value;
  document.documentElement.lang = menu.value = language;
  const manual = html(
    "a",
    { href: new URL("./manual.html", import.meta.url).href, target: "_blank", hreflang: "en" },
    words.page.manual,
  );
  /** It opens at the tab in view. */
  const aim = () => Object.assign(manual, { hash: byId("puyo").hidden ? "monopoly" : "puyo" });
  for (const type of ["pointerdown", "focus"]) manual.addEventListener(type, aim);
  byId("footer").replaceChildren(html("p", { class: "row" }, menu, manual), html("p", {}, words.page.footer));
  return menu;
}

/**
 * Loads the engine and opens the tab that the address names.
 * @param {HTMLElement} status The line above the tabs, for news about the page itself.
 */
export async function start(status) {
  /** @param {string} news */
  const tell = (news) => Object.assign(status, { textContent: news, hidden: false });
  const startWorker = () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  const redraw = await startTabs(TABS, {
    ready: loadLanguage(preferredLanguage(navigator.languages)),
    pool: createWorkerPool(startWorker, navigator.hardwareConcurrency || 2),
    onFailure: () => tell(words.page.loadFailed),
  });

  /** @param {import("./common/language.js").Language} code */
  async function switchTo(code) {
    await chooseLanguage(code).then(redraw, () => tell(words.page.loadFailed));
    drawFooter(switchTo).focus();
  }

  drawFooter(switchTo);
  status.hidden = true;
  workOffline(() => tell(words.page.updated));
}
