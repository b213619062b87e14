import { button, errorLine, filePicker, hint, labelled, textArea } from "../../common/controls.js";
import { html } from "../../common/html.js";
import { words } from "../../common/language.js";
import { bind, catchRefusal, defineSlice } from "../../common/slice.js";
import { draftList } from "./draft-list.js";
import { openFile } from "./files.js";
import { openText } from "./url.js";

/** @import { Tab } from "../core/task.js" */

const typed = defineSlice(
  () => ({ text: "" }),
  (/** @type {Tab["state"]} */ state) => state.doc.id,
);

/** @param {Tab} tab */
export function openSheet(tab) {
  const { state, update } = tab;
  const text = words.puyo.open;
  const { error } = typed.of(state);

  /** @param {() => unknown} open */
  const tryTo = (open) =>
    catchRefusal(tab, typed, async () => {
      await open();
      tab.board.focus();
    });

  return html`
    ${labelled(text.label, textArea(bind(tab, typed, "text"), { rows: 2, errorId: error && "puyo-open-error" }))}
    <div class="row tight filled">
      ${button(text.read, () => tryTo(() => update(openText, typed.of(state).text)))}
      ${filePicker(text.chooseFile, (file) => tryTo(() => openFile(tab, file)))}
    </div>
    ${errorLine(error, "puyo-open-error")}${hint(text.help)}${draftList(tab)}`;
}
