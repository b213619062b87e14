// The editor's sheet: the field as text, and the changes that are seldom needed.
import { button, entriesOf, errorLine, hint, icon, menu, pictureButton, textArea } from "../../../common/controls.js";
import { html } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { bind, catchRefusal, defineSlice } from "../../../common/slice.js";
import { OFFSETS } from "../../core/rows.js";
import { linkNumbers } from "../../core/scene.js";
import { writeShared } from "../../exchange/url.js";
import { actionButton } from "../../input/action-button.js";
import { preferenceTick } from "../../widgets/form-controls.js";
import { brushButton } from "../../widgets/palette.js";
import { colorNames } from "../../wording/describe.js";
import { isGrid, shiftField, swapColors, typeField } from "./editing.js";

/** @typedef {import("../../core/task.js").Tab<import("./task.js").Field>} Tab */

const swap = defineSlice(() => ({ one: "R", other: "G" }));

/** The text stays as typed until the field changes some other way. A run of typing is one step to undo. */
const typed = defineSlice(
  (/** @type {Tab["state"]} */ { doc: { rows } }) => ({
    text: writeShared({ rows, queue: [], parameters: {} }, "text"),
    gesture: {},
  }),
  (state) => state.doc,
);

/**
 * The field as Baekjoon's text, in step with it both ways.
 * @param {Tab} tab
 */
function fieldAsText(tab) {
  const { state, update } = tab;
  const { label, legend } = words.editor.text;
  const { text, error } = typed.of(state);

  /** @type {(text: string, event: InputEvent) => void} */
  function type(text, { inputType }) {
    // Each paste is a change of its own, and may replace the whole field.
    const isPasted = /^insertFrom/.test(inputType);
    const { gesture } = typed.of(state);
    update(typed.set, { text, gesture });
    catchRefusal(tab, typed, () => {
      update(typeField, text, isPasted ? {} : gesture);
      if (isGrid(text)) update(typed.set, { text, gesture: isPasted ? {} : gesture });
    });
  }

  const box = textArea({ value: text, set: type }, { rows: 13, label, errorId: error && "puyo-text-error" });
  return html`<div class="puyo-beside puyo-typed">${box}<div class="stack"><h2>${label}</h2>${hint(legend)}</div></div>${errorLine(error, "puyo-text-error")}`;
}

/** @param {Tab} tab */
export function toolsSheet(tab) {
  const { state, update } = tab;
  const text = words.editor.transform;
  const colors = entriesOf(colorNames());
  const shifts = entriesOf(OFFSETS).map(([direction]) =>
    pictureButton(icon(direction), text.shift[direction], () => update(shiftField, direction)),
  );
  return html`${fieldAsText(tab)}
    <div class="row">${shifts}${actionButton(tab, "mirror")}</div>
    <div class="row">
      ${menu(colors, bind(tab, swap, "one"), { label: text.one })}${menu(colors, bind(tab, swap, "other"), { label: text.other })}
      ${button(text.swap, () => update(swapColors, swap.of(state).one, swap.of(state).other))}
    </div>
    <div class="row">
      <span class="tick">${brushButton(tab, "H")}${words.editor.palette.hard}</span>
      ${preferenceTick(tab, words.puyo.aids.numbers, linkNumbers)}
    </div>`;
}
