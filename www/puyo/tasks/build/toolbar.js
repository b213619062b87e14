// The editor's controls above and beside the field.
import { button, entriesOf, icon, menu, menuBehind } from "../../../common/controls.js";
import { html } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { openSetup } from "../../core/undo.js";
import { brush } from "../../input/brush.js";
import { undoButtons } from "../../widgets/fields.js";
import { clearAll } from "./editing.js";
import { example, exampleOf } from "./examples.js";

/** @typedef {import("../../core/task.js").Tab<import("./work.js").Build>} Tab */

/** @param {Tab} tab */
export function editorToolbar(tab) {
  const { state, update } = tab;
  const { label, names } = words.build.examples;
  /** @param {import("./examples.js").ExampleName} name */
  const set = (name) => update(openSetup, example(name));
  const examples = menu(entriesOf(names), { value: exampleOf(state.work), set }, { label, prompt: label });
  return [menuBehind([icon("book"), html`<span class="roomy">${label}</span>`], examples), undoButtons(tab)];
}

/** @param {Tab} tab */
export function toolButtons({ state, update }) {
  const text = words.build.palette;
  const tools = entriesOf(text.tools).map(([tool, name]) =>
    button(name, () => update(brush.set, { tool }), {
      title: text.toolHints[tool],
      isPressed: tool === brush.of(state).tool,
    }),
  );
  return html`<div class="puyo-tools" role="group" aria-label=${text.toolsLabel}>
    ${tools}${button(text.clear, () => update(clearAll), { title: text.clearHint })}
  </div>`;
}
