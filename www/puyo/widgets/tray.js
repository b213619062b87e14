// Nuisance as icons, each of which stands for an amount.
import { html } from "../../common/html.js";
import { words } from "../../common/language.js";

/** The game shows no more than this above a field. */
const MOST_ICONS = 6;

/** @type {Record<number, { color: string, body: string, eyes: string }>} On a 24-unit square, by the amount. */
const ICONS = {
  1: { color: "#c9cbdc", body: "M12 9a7 6.5 0 1 0 .01 0", eyes: "M9.5 15v.1m5-.1v.1" },
  6: { color: "#c9cbdc", body: "M12 2a11 10 0 1 0 .01 0", eyes: "M8 11v1m8-1v1" },
  30: { color: "#f0566a", body: "M7 3h9l7 9-4 10H5L1 12z", eyes: "m7 11 3 1m7-1-3 1" },
  180: {
    color: "#ffd23e",
    body: "m12 1 3.4 7.2 7.6 1-5.6 5.5 1.4 7.8-6.8-3.8-6.8 3.8 1.4-7.8L1 9.2l7.6-1z",
    eyes: "M10 12v1m4-1v1",
  },
  360: { color: "#ffb03e", body: "M13 1a11 11 0 1 0 10 14A9 9 0 0 1 13 1", eyes: "M6 12v1m4 2v1" },
  720: { color: "#ffd23e", body: "m1 5 6 6 5-9 5 9 6-6-2 17H3z", eyes: "M9 15v1m6-1v1" },
};

/** @param {number} worth */
const trayIcon = (worth) =>
  html`<svg viewBox="0 0 24 24" stroke="#221c3d" stroke-linecap="round" stroke-linejoin="round">
    <title>${words.puyo.steps.nuisance({ count: worth })}</title>
    <path d=${ICONS[worth].body} fill=${ICONS[worth].color} /><path d=${ICONS[worth].eyes} stroke-width="2.5" />
  </svg>`;

/** @param {number[]} icons What each is worth, largest first. */
export const tray = (icons) =>
  html`<span class="puyo-tray" aria-hidden="true">${icons.slice(0, MOST_ICONS).map(trayIcon)}</span>`;

/** @param {{ waiting: number, tray: number[] }} side Of a match. */
export const waitingTray = (side) =>
  html`<span class="puyo-waiting" role="img" aria-label=${words.match.coming.waiting({ total: side.waiting })}>
    ${tray(side.tray)}<b>${side.waiting || ""}</b>
  </span>`;
