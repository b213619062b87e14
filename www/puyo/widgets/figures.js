// The parts of the card beside the field.
import { button } from "../../common/controls.js";
import { inFull } from "../../common/format.js";
import { html, nothing } from "../../common/html.js";
import { words } from "../../common/language.js";
import { frameOf, isOver, soFar, timelineOf } from "../core/playback.js";

/** @import { View } from "../../common/html.js" */
/** @import { State } from "../core/state.js" */
/** @import { Change, Tab, Work } from "../core/task.js" */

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

/** @type {(chains: number, kind?: "reach" | "fired" | "none", sentence?: typeof words.puyo.result.chains) => View} */
export const headline = (chains, kind = chains > 0 ? "fired" : "none", sentence = words.puyo.result.chains) =>
  html`<p class="puyo-chains ${kind}">${sentence.parts({ chains: html`<b>${chains}</b>` })}</p>`;

/** @type {(name: string, value: number) => View} */
export const reading = (name, value) => html`<p class="puyo-reading row apart">${name} <b>${inFull(value)}</b> </p>`;

/** @type {(text: string | false | undefined, kind: "good" | "bad" | "plain") => View} */
export const badge = (text, kind) => (text ? html`<p class="puyo-badge ${kind}">${text} </p>` : nothing);

/**
 * What the chain on show has come to, unless the task has a headline or readings of its own.
 * @param {State} state
 * @param {{ showsNone?: boolean, head?: View, readings?: View, task?: string, badges?: View }} own
 */
export function figures(state, { showsNone, head, readings, task, badges }) {
  const text = words.puyo.result;
  const timeline = timelineOf(state);
  const { chains, score, nuisance } = soFar(timeline, state.playback.frame);
  const isWhole = isOver(state) || frameOf(state).link === 0;
  const usualReadings = chains > 0 ? [reading(text.score, score), reading(text.nuisance, nuisance)] : nothing;
  return html`<div class="puyo-figures stack tight" role="status" aria-label=${text.label}>${head ?? (chains > 0 || showsNone ? headline(chains) : nothing)}
    <div class="puyo-readouts stack">${readings ?? usualReadings}</div>
    <div class="puyo-tray row tight" aria-hidden="true">${isWhole ? timeline.tray.map(trayIcon) : nothing}</div>
    <div class="puyo-outcome row tight">${[task ? html`<p>${task} </p>` : nothing, badge(timeline.all_clear && isWhole && text.allClear, "good"), badges]}</div>
  </div>`;
}

/**
 * For a control that leads on, and may then vanish: the keys go to the field. A menu's choice goes to the change.
 * @template {Work} Own
 * @template {unknown[]} [Choice=[]]
 * @param {Tab<Own>} tab
 * @param {(state: Tab<Own>["state"], ...choice: Choice) => unknown} change
 * @returns {(...choice: Choice) => void}
 */
export const thenFocus =
  (tab, change) =>
  (...choice) => {
    tab.update(change, ...choice);
    tab.board.focus();
  };

/**
 * What the player is likely to want next.
 * @type {<Own extends Work>(tab: Tab<Own>, label: string, change: Change<Own>) => View}
 */
export const sequel = (tab, label, change) => button(label, thenFocus(tab, change));

/** @param {(string | false | undefined)[]} all Those that are not there are left out. */
export function remarks(...all) {
  const lines = all.flatMap((remark) => (remark ? html`<p>${remark}</p>` : []));
  return lines.length > 0 ? html`<div class="puyo-remarks stack">${lines}</div>` : nothing;
}
