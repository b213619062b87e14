// The editor's controls beside the field.
import { button, entriesOf, icon, menu, menuBehind } from "../../../common/controls.js";
import { html } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { openData } from "../../core/doc.js";
import { brush } from "../../input/brush.js";
import { clearAll } from "./editing.js";
import { example, exampleOf } from "./examples.js";

/** @typedef {import("../../core/task.js").Tab<import("./task.js").Field>} Tab */

/** @param {Tab} tab */
function examplesMenu({ state, update }) {
  const { label, names } = words.editor.examples;
  /** @param {import("./examples.js").ExampleName} name */
  const set = (name) => update(openData, example(name));
  const examples = menu(entriesOf(names), { value: exampleOf(state.doc), set }, { label, prompt: label });
  return menuBehind([icon("book"), html`<span class="roomy">${label}</span>`], examples);
}

/** @param {Tab} tab */
export function toolButtons(tab) {
  const { state, update } = tab;
  const text = words.editor.palette;
  const { isInserting } = brush.of(state);
  return html`<div class="puyo-tools">
    ${examplesMenu(tab)}
    ${button(text.insert, () => update(brush.set, { isInserting: !isInserting }), { title: text.insertHint, isPressed: isInserting })}
    ${button(text.clear, () => update(clearAll), { title: text.clearHint })}
  </div>`;
}
