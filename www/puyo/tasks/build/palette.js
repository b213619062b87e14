// The editor's controls above and beside the field.
import { button, entriesOf, icon, menu, menuBehind, pictureButton } from "../../../common/controls.js";
import { html } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { EMPTY } from "../../core/rows.js";
import { openSetup } from "../../core/undo.js";
import { swatch } from "../../widgets/chips.js";
import { undoButtons } from "../../widgets/fields.js";
import { brush, chooseBrush } from "./brush.js";
import { clearAll } from "./editing.js";
import { example, exampleOf } from "./examples.js";

/** @import { View } from "../../../common/html.js" */
/** @typedef {import("../../core/task.js").Tab<import("./work.js").Build>} Tab */

/** @param {Tab} tab */
export function editorToolbar(tab) {
  const { state, update } = tab;
  const { label, names } = words.build.examples;
  /** @param {import("./examples.js").ExampleName} name */
  const set = (name) => update(openSetup, example(name));
  const examples = menu(entriesOf(names), { value: exampleOf(state.work), set }, { label, prompt: label });
  return [menuBehind([label, html`<span class="roomy">${icon("more")}</span>`], examples), undoButtons(tab)];
}

/** @type {(tab: Tab, letter: string) => View} */
export function brushButton({ state, update }, letter) {
  const text = words.build.palette;
  const [picture, key] = letter === EMPTY ? [icon("eraser"), text.rightClick] : [swatch(letter), letter];
  const name = /** @type {Record<string, string>} */ (text.brushes)[letter];
  return pictureButton(picture, name, () => update(chooseBrush, letter), {
    key,
    isPressed: letter === brush.of(state).letter,
  });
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

/** @type {(tab: Tab, letters: string) => View} */
export const palette = (tab, letters) =>
  html`<div class="puyo-rail puyo-palette" role="group" aria-label=${words.build.palette.label}>
    ${[...letters, EMPTY].map((letter) => brushButton(tab, letter))}
  </div>`;
