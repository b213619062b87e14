// The frame around the tabs.
import { icon, menu, menuBehind } from "./controls.js";
import { focusSoon } from "./dom.js";
import { html, noChange } from "./html.js";
import { LANGUAGES, language, words } from "./language.js";

/** @import { Wording, Words } from "../locales/locale.js" */
/** @import { View } from "./html.js" */
/** @import { Language } from "./language.js" */

/** @typedef {keyof Words["page"]["tabs"]} TabName */
/** @typedef {{ text: string, file?: File, isInBox?: boolean, faces?: number }} Given A paste, or what another tab hands over. */
/** @typedef {import("./router.js").Routes & { view(): View, control?(): View, receive(given: Given): boolean }} Tab
 *   `control` is a button for the masthead. `receive` tells whether it took what was given. */
/**
 * @typedef {object} PageState
 * @property {TabName[]} names
 * @property {TabName} shown
 * @property {TabName} [coming] The tab that was chosen, until it has been fetched.
 * @property {Partial<Record<TabName, Tab>>} tabs
 * @property {Wording} [notice]
 */
/** @typedef {{ folder: string, chooseTab: (name: TabName, page?: string) => void, chooseLanguage: (code: Language) => void }} PageActions */

/**
 * What the page gives a tab.
 * @template Pool
 * @template [Doc=unknown]
 * @typedef {object} TabContext
 * @property {Pool} pool
 * @property {import("./history.js").History<Doc>} history
 * @property {Window} window
 * @property {() => void} redraw
 * @property {() => boolean} isShown
 * @property {(name: TabName, given: Given, page?: string) => Promise<void>} handTo Shows another tab, and gives it something.
 */

/** @type {(page: PageState, actions: PageActions) => View} */
function tabStrip({ names, shown, coming }, { chooseTab }) {
  /** @type {(event: KeyboardEvent, index: number) => void} */
  function onKey(event, index) {
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    const name = names[(target + names.length) % names.length];
    chooseTab(name);
    focusSoon(`#${name}-tab`);
  }
  /** @type {(event: MouseEvent, name: TabName) => void} After a click, the arrow keys are meant for the tab's content. */
  function onClick({ detail, target }, name) {
    if (detail > 0 && target instanceof HTMLElement) target.blur();
    chooseTab(name);
  }
  return html`<div role="tablist" aria-label=${words.page.tabStrip}>
    ${names.map(
      (name, index) => html`<button type="button" role="tab" id="${name}-tab" aria-controls=${name}
        aria-selected=${name === shown} aria-busy=${name === coming} tabindex=${name === shown ? 0 : -1}
        @click=${(/** @type {MouseEvent} */ event) => onClick(event, name)}
        @keydown=${(/** @type {KeyboardEvent} */ event) => onKey(event, index)}>${words.page.tabs[name]}</button>`,
    )}
  </div>`;
}

/** @type {[Language, string][]} */
const LANGUAGE_NAMES = LANGUAGES.map((code) => [
  code,
  new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code,
]);

let isUsingKeys = false;

/**
 * After a choice by pointer the menu gives up the focus, or the next arrow key would change the language again.
 * @param {PageActions} actions
 */
function languageMenu({ chooseLanguage }) {
  /** @param {Event} event */
  function noteDevice({ type }) {
    isUsingKeys = type === "keydown";
  }
  const choices = menu(LANGUAGE_NAMES, { value: language, set: chooseLanguage }, { label: words.page.language });
  const name = LANGUAGE_NAMES.find(([code]) => code === language)?.[1];
  return html`<span @keydown=${noteDevice} @pointerdown=${noteDevice}
    @change=${(/** @type {{ target: HTMLElement }} */ { target }) => isUsingKeys || target.blur()}>
    ${menuBehind([icon("globe"), html`<span class="roomy">${name}</span>`], choices)}
  </span>`;
}

/**
 * Hidden tabs are not drawn again until they are shown.
 * @type {(page: PageState, actions: PageActions) => View}
 */
export function pageView(page, actions) {
  const { names, shown, tabs, notice } = page;
  const manual = html`<a class="manual" href="${actions.folder}manual.html" target="_blank" hreflang="en"
    >${icon("help")}${words.page.manual}</a>`;
  // The manual and the tagline are in the masthead where it has room, and otherwise in the footer.
  return html`
    <header class="masthead">
      <h1><img src="${actions.folder}icon.svg" alt="" width="24" height="24"><span class="roomy">chainlab</span></h1>
      <p class="tagline">${words.page.tagline}</p>
      ${tabs[shown]?.control?.()}${tabStrip(page, actions)}${languageMenu(actions)}${manual}
    </header>
    <main>
      <p id="page-status" class="notice" role="status" ?hidden=${!notice}>${notice?.(words)}</p>
      ${names.map(
        (name) => html`<section id=${name} role="tabpanel" aria-labelledby="${name}-tab" ?hidden=${name !== shown}>
          ${name === shown ? tabs[name]?.view() : noChange}
        </section>`,
      )}
    </main>
    <footer>${manual}<p class="tagline">${words.page.tagline}</p><p>${words.page.footer}</p></footer>`;
}
