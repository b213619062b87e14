// The tools that are not needed all the time: a strip of names, each of which opens or closes its sheet. Under them is
// the task's overview.
import { showSoon } from "../../common/dom.js";
import { html } from "../../common/html.js";
import { words } from "../../common/language.js";
import { openSheet } from "../exchange/open-sheet.js";
import { shareSheet } from "../exchange/share-sheet.js";
import { keysSheet } from "../input/keys-sheet.js";

/** @import { Panels, Sheets, Tab } from "../core/task.js" */

const LEAST_PIXELS_IN_SIGHT = 48;

/** @type {(tab: Tab, panels: Panels) => unknown} */
export function drawer(tab, panels) {
  /** @type {Sheets} */
  const sheets = {
    ...panels.sheets,
    open: { title: words.puyo.open.title, view: () => openSheet(tab) },
    share: { title: words.puyo.share.title, view: () => shareSheet(tab) },
    keys: { title: words.puyo.keys.title, view: () => keysSheet(tab, panels.otherKeys) },
  };
  const shown = sheets[tab.state.sheet.name ?? ""];

  /** @param {string} name */
  function toggle(name) {
    // On a narrow screen the strip is at the foot of the page, and a sheet may be open out of sight.
    const top = document.querySelector(".puyo-sheet")?.getBoundingClientRect().top ?? Infinity;
    const isInSight = top < innerHeight - LEAST_PIXELS_IN_SIGHT;
    // A message would lie over the strip. An error stays, since the sheet may be where it is put right.
    const message = tab.state.message?.isError ? tab.state.message : undefined;
    tab.set({ message, sheet: isInSight && sheets[name] === shown ? {} : { name } });
    if (!isInSight) showSoon(".puyo-sheets");
  }

  const names = Object.entries(sheets).map(
    ([name, sheet]) =>
      html`<button type="button" aria-expanded=${sheet === shown} @click=${() => toggle(name)}>${sheet.title}</button>`,
  );
  const sheet =
    shown && html`<section class="puyo-sheet stack card" aria-label=${shown.title}>${shown.view()}</section>`;
  return html`<div class="puyo-drawer">
    <div class="puyo-sheets stack"><div class="puyo-strip">${names}</div>${sheet}</div>${panels.overview}
  </div>`;
}
