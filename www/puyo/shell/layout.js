// The tab's layout. The task fills its panels.

import { button, icon, pictureButton, segmented } from "../../common/controls.js";
import { html, nothing } from "../../common/html.js";
import { words } from "../../common/language.js";
import { undo } from "../core/doc.js";
import { uiOf } from "../core/state.js";
import { buttonOf, chooseTask } from "../core/switching.js";
import { keyLegend } from "../input/keys-sheet.js";
import { remarks, thenFocus } from "../widgets/figures.js";
import { drawer } from "./drawer.js";

/** @import { View } from "../../common/html.js" */
/** @import { Tab } from "../core/task.js" */

/**
 * The floating message. It answers a paste, a drop, a URL or a key, which have no control to put an error beside.
 * @param {Tab} tab
 */
function messageView(tab) {
  const { message } = tab.state;
  const text = words.puyo.messages;
  return html`<div class="puyo-messages" role="status" aria-label=${text.label}>
    <div class="puyo-message spread ${message?.isError ? "error" : ""}" ?hidden=${!message}>
      <p>${message?.wording(words)}</p>
      ${message?.offersUndo ? button(words.puyo.actions.undo, thenFocus(tab, undo)) : nothing}
      ${pictureButton(icon("close"), text.dismiss, () => tab.set({ message: undefined }))}
    </div>
  </div>`;
}

/** @param {Tab} tab */
function taskSwitch(tab) {
  const { state } = tab;
  const { task, tasks } = words.puyo.toolbar;
  const choices = Object.entries(tasks).filter(([name]) => name in state.tasks);
  const set = thenFocus(tab, chooseTask);
  return segmented(task, choices, { value: buttonOf(state, state.doc.task), set });
}

/** @type {(tab: Tab, field: View) => View} */
export function layout(tab, field) {
  const ui = uiOf(tab.state);
  const panels = ui?.view(tab) ?? {};
  const { screen, toolbar, rail, result, helper, notes, glance, details } = panels;
  if (screen) return [messageView(tab), screen(field)];
  const isUnstored = tab.drafts.isUnstored(tab.state.doc.draft);
  const filler = glance && html`<div class="puyo-glance" aria-hidden="true">${glance}</div>`;
  const usual = html`<div class="puyo-layout" aria-busy=${!ui}>
      <div class="puyo-toolbar">${taskSwitch(tab)}${toolbar}</div>
      ${field}${rail}
      <div class="puyo-side">
        <div class="puyo-result card">${result}</div>
        ${
          helper
            ? html`<section class="puyo-helper card" aria-label=${helper.title}>
            <div class="puyo-ask row tight filled">${helper.ask}</div>
            <div class="puyo-answer stack tight">${helper.answer}${filler}</div>
          </section>`
            : html`<div class="puyo-notes puyo-answer">${notes}${filler}</div>`
        }
        <div class="puyo-details stack">${remarks(isUnstored && words.puyo.remarks.notKept)}${details}</div>
        ${keyLegend(tab.state)}
      </div>
      ${drawer(tab, panels)}
    </div>`;
  return [messageView(tab), usual];
}
