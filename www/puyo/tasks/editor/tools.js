// The editor's controls beside the field.
import { button } from "../../../common/controls.js";
import { html } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { brush } from "../../input/brush.js";
import { clearAll } from "./editing.js";

/** @typedef {import("../../core/task.js").Tab<import("./task.js").Field>} Tab */

/** @param {Tab} tab */
export function toolButtons(tab) {
  const { state, update } = tab;
  const text = words.editor.palette;
  const { isInserting } = brush.of(state);
  return html`<div class="puyo-tools">
    ${button(text.insert, () => update(brush.set, { isInserting: !isInserting }), { title: text.insertHint, isPressed: isInserting })}
    ${button(text.clear, () => update(clearAll), { title: text.clearHint })}
  </div>`;
}
