// Nuisance as the game's icons.
import { html } from "../../common/html.js";
import { words } from "../../common/language.js";

/** The game shows no more than this above a field. */
const MOST_ICONS = 6;

/** @type {Record<number, string>} Filled shapes on a 24-unit square, by the nuisance that each stands for. */
const TRAY_ICONS = {
  1: "M12 10a6 6 0 1 0 .01 0",
  6: "M12 2a10 10 0 1 0 .01 0",
  30: "M7 3h9l7 9-4 10H5L1 12z",
  180: "m12 1 3.4 7.2 7.6 1-5.6 5.5 1.4 7.8-6.8-3.8-6.8 3.8 1.4-7.8L1 9.2l7.6-1z",
  360: "M13 1a11 11 0 1 0 10 14A9 9 0 0 1 13 1",
  720: "m1 5 6 6 5-9 5 9 6-6-2 17H3z",
};

/** @param {number} worth */
const trayIcon = (worth) =>
  html`<svg viewBox="0 0 24 24" data-worth=${worth}>
    <title>${words.puyo.steps.nuisance({ count: worth })}</title><path d=${TRAY_ICONS[worth]} />
  </svg>`;

/** @param {number[]} icons What each is worth. */
export const tray = (icons) => html`<span class="puyo-tray row tight" aria-hidden="true">${icons.map(trayIcon)}</span>`;

/** @param {{ waiting: number, tray: number[] }} side Of a match. */
export const waitingTray = (side) =>
  html`<span class="puyo-waiting" role="img" aria-label=${words.match.coming.waiting({ total: side.waiting })}>
    ${tray(side.tray.slice(0, MOST_ICONS))}<b>${side.waiting || ""}</b>
  </span>`;
