// The tools that are not needed all the time: a strip of names, each of which opens or closes its sheet.
import { html, nothing } from "../../common/html.js";
import { fetchCode } from "../../common/jobs.js";
import { loadWords, words } from "../../common/language.js";
import { definePart } from "../../common/part.js";
import { openSheet } from "../exchange/open-sheet.js";

/** @import { Places, Sheets, Tab } from "../core/task.js" */

const FETCHED_LATER = ["share", "drafts", "keys"];
const LEAST_PIXELS_IN_SIGHT = 48;

const fetched = definePart(() => ({ views: /** @type {typeof import("./sheets.js") | undefined} */ (undefined) }));

/** @param {Tab["state"]} state */
const isWaiting = (state) => FETCHED_LATER.includes(String(state.sheet.name)) && !fetched.of(state).views;

/** @type {import("../../common/jobs.js").Job<Tab>} */
export const loadSheets = {
  subject: (state) => isWaiting(state) && state.sheet,
  async run({ update }) {
    const [views] = await fetchCode(Promise.all([import("./sheets.js"), loadWords("share"), loadWords("keys")]));
    update(fetched.set, { views });
  },
};

/** @type {(tab: Tab, places: Places) => unknown} */
export function drawer(tab, places) {
  const { views } = fetched.of(tab.state);
  /** @type {Sheets} */
  const sheets = {
    ...places.sheets,
    open: { title: words.puyo.open.title, view: () => openSheet(tab) },
    share: { title: words.puyo.share.title, view: () => views?.share(tab) },
    drafts: { title: words.drafts.title, view: () => views?.drafts(tab) },
    keys: { title: words.puyo.keys.title, view: () => views?.keys(tab, places.otherKeys) },
  };
  const shown = sheets[tab.state.sheet.name ?? ""];

  /** @param {string} name */
  function toggle(name) {
    // On a narrow screen the strip is at the foot of the page, and a sheet may be open out of sight.
    const top = document.querySelector(".puyo-sheet")?.getBoundingClientRect().top ?? Infinity;
    const isInSight = top < innerHeight - LEAST_PIXELS_IN_SIGHT;
    tab.set({ sheet: isInSight && sheets[name] === shown ? {} : { name } });
    if (!isInSight) queueMicrotask(() => document.querySelector(".puyo-drawer")?.scrollIntoView({ block: "nearest" }));
  }

  const names = Object.entries(sheets).map(
    ([name, sheet]) =>
      html`<button type="button" aria-expanded=${sheet === shown} @click=${() => toggle(name)}>${sheet.title}</button>`,
  );
  const sheet =
    shown &&
    html`<section class="puyo-sheet stack card" aria-label=${shown.title} aria-busy=${isWaiting(tab.state) || nothing}
      >${shown.view()}</section>`;
  return html`<div class="puyo-drawer"><div class="puyo-strip">${names}</div>${sheet}</div>`;
}
