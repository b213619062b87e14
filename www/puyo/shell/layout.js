// The tab's layout. The task fills its places.
import { button, icon, pictureButton, segmented } from "../../common/controls.js";
import { html, nothing } from "../../common/html.js";
import { words } from "../../common/language.js";
import { homeOf } from "../core/switching.js";
import { undo } from "../core/undo.js";
import { changeTask } from "../exchange/drafts.js";
import { isReaderOpen, readerView } from "../picture/reader.js";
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
  return html`<div role="status" aria-label=${text.label}>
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
  const choices = Object.entries(tasks).filter(([name]) => name in state.kinds);
  const set = thenFocus(tab, (_, /** @type {string} */ name) => changeTask(tab, name));
  return segmented(task, choices, { value: homeOf(state, state.work), set });
}

/** @type {(tab: Tab, field: View) => View} */
export function layout(tab, field) {
  const { loaded, work, isStorageFailing } = tab.state;
  const places = loaded[work.task]?.view(tab) ?? {};
  const { toolbar, rail, result, helper, notes, details } = places;
  const isReading = isReaderOpen(tab.state);
  return html`${messageView(tab)}${isReading ? readerView(tab) : nothing}
    <div class="puyo-layout" ?hidden=${isReading} aria-busy=${!loaded[work.task]}>
      <div class="puyo-toolbar">${taskSwitch(tab)}${toolbar}</div>
      ${field}${rail}
      <div class="puyo-side">
        <div class="puyo-result card">${result}</div>
        ${
          helper
            ? html`<section class="puyo-helper card" aria-label=${helper.title}>
            <div class="puyo-ask row tight filled">${helper.ask}</div>
            <div class="puyo-answer stack tight">${helper.answer}</div>
          </section>`
            : html`<div class="puyo-notes puyo-answer">${notes}</div>`
        }
        <div class="puyo-details stack">${remarks(isStorageFailing && words.puyo.remarks.notKept)}${details}</div>
      </div>
      ${drawer(tab, places)}
    </div>`;
}
