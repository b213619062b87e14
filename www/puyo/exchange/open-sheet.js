import { button, errorLine, filePicker, hint, labelled, textArea } from "../../common/controls.js";
import { html } from "../../common/html.js";
import { words } from "../../common/language.js";
import { catchRefusal, defineSlice } from "../../common/slice.js";
import { openFile } from "./files.js";
import { openText } from "./url.js";

/** @import { Tab } from "../core/task.js" */

const typed = defineSlice(() => ({ text: "" }));
const reading = defineSlice(
  () => ({}),
  (/** @type {Tab["state"]} */ state) => state.doc.id,
);

/** @param {Tab} tab */
export function openSheet(tab) {
  const { state, update } = tab;
  const text = words.puyo.open;
  const { error } = reading.of(state);

  /** @param {() => unknown} open */
  const tryTo = (open) =>
    catchRefusal(tab, reading, async () => {
      await open();
      tab.board.focus();
    });

  /** @param {string} text */
  function type(text) {
    update(typed.set, { text });
    update(reading.reset);
  }

  return html`
    ${labelled(text.label, textArea({ value: typed.of(state).text, set: type }, { rows: 2, errorId: error && "puyo-open-error" }))}
    <div class="row tight filled">
      ${button(text.read, () => tryTo(() => update(openText, typed.of(state).text)))}
      ${filePicker(text.chooseFile, (file) => tryTo(() => openFile(tab, file)))}
    </div>
    ${errorLine(error, "puyo-open-error")}${hint(text.help)}`;
}
