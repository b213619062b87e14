// The parts of the card beside the field.
import { button } from "../../common/controls.js";
import { inFull } from "../../common/format.js";
import { html, nothing } from "../../common/html.js";
import { words } from "../../common/language.js";
import { frameOf, isOver, soFar, timelineOf } from "../core/playback.js";
import { tray } from "./tray.js";

/** @import { View } from "../../common/html.js" */
/** @import { State } from "../core/state.js" */
/** @import { Change, Tab, Doc } from "../core/task.js" */

/** @type {(chains: number, kind?: "reach" | "fired" | "none", sentence?: typeof words.puyo.result.chains) => View} */
export const headline = (chains, kind = chains > 0 ? "fired" : "none", sentence = words.puyo.result.chains) =>
  html`<p class="puyo-chains ${kind}">${sentence.parts({ chains: html`<b>${chains}</b>` })}</p>`;

/** @type {(name: string, value: number) => View} */
export const readout = (name, value) => html`<p class="puyo-readout row apart">${name} <b>${inFull(value)}</b> </p>`;

/** @type {(text: string | false | undefined, kind: "good" | "bad" | "plain") => View} */
export const badge = (text, kind) => (text ? html`<p class="puyo-badge ${kind}">${text} </p>` : nothing);

/**
 * The chain's length and score so far. A task may give its own headline or readouts in their place.
 * @param {State} state
 * @param {{ showsNone?: boolean, head?: View, readouts?: View, goal?: string, badges?: View }} own
 */
export function figures(state, { showsNone, head, readouts, goal, badges }) {
  const text = words.puyo.result;
  const timeline = timelineOf(state);
  const { chains, score, nuisance } = soFar(timeline, state.playback.frame);
  const isWhole = isOver(state) || frameOf(state).link === 0;
  const allClear = badge(timeline.all_clear && isWhole && text.allClear, "good");
  const sent = tray((isWhole ? timeline.frames[timeline.frames.length - 1] : frameOf(state)).tray);
  const usualReadouts = chains > 0 ? [readout(text.score, score), readout(text.nuisance, nuisance), sent] : nothing;
  return html`<div class="puyo-figures stack tight" role="status" aria-label=${text.label}>${head ?? (chains > 0 || showsNone ? headline(chains) : nothing)}
    <div class="puyo-readouts stack">${readouts ?? usualReadouts}</div>
    <div class="puyo-outcome row tight">${[goal ? html`<p>${goal} </p>` : nothing, allClear, badges]}</div>
  </div>`;
}

/**
 * Wraps a change so that the focus then goes to the field. Use it for a control that may vanish once it is used.
 * @template {Doc} Own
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
 * A button for what the player is likely to want next.
 * @type {<Own extends Doc>(tab: Tab<Own>, label: string, change: Change<Own>) => View}
 */
export const followUp = (tab, label, change) => button(label, thenFocus(tab, change));

/** @param {(string | false | undefined)[]} all */
export function remarks(...all) {
  const lines = all.flatMap((remark) => (remark ? html`<p>${remark}</p>` : []));
  return lines.length > 0 ? html`<div class="puyo-remarks stack">${lines}</div>` : nothing;
}
