// The parts with which each task shows what the player has achieved in it.
import { hint } from "../../common/controls.js";
import { html } from "../../common/html.js";
import { words } from "../../common/language.js";
import { isProgressStored, readProgress } from "../core/progress.js";

/** @import { View } from "../../common/html.js" */

/** @param {string[][]} rows Each has a name and a value. */
export const recordTable = (rows) =>
  html`<dl class="puyo-progress">${rows.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`;

/**
 * Rising steps, of which some are lit. The caption says the same in words.
 * @type {(caption: string, steps: number, isLit: (step: number) => boolean) => View}
 */
export const ladder = (caption, steps, isLit) =>
  html`<div class="puyo-ladder">
    <div aria-hidden="true">${Array.from({ length: steps }, (_, index) => html`<i ?data-lit=${isLit(index + 1)} .style="--rise: ${(index + 1) / steps}"></i>`)}</div>
    <p>${caption}</p>
  </div>`;

/** @type {(state: import("../core/state.js").State, title: string, content: View) => View} */
export function recordCard(state, title, content) {
  const { kept, notKept } = words.puyo.progress;
  const keeping = isProgressStored(state) ? readProgress(state).days.length > 0 && kept : notKept;
  return html`<section class="puyo-record stack card" aria-label=${title}><h2>${title}</h2>${content}${hint(keeping)}</section>`;
}
