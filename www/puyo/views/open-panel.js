import { button, labelled } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { errorLine } from "../../common/error-line.js";
import { words } from "../../common/language.js";
import { openFile } from "../io/files.js";
import { openText } from "../io/importing.js";
import { sheet } from "./drawer.js";
import { filePicker } from "./file-picker.js";

/**
 * @param {import("../model/state.js").Store} store
 * @param {import("../../common/keeping/library.js").Library} library
 * @param {import("../board/board.js").Board} board
 */
export function openPanel(store, library, board) {
  const text = words.puyo.open;
  const box = html("textarea", { rows: 2, spellcheck: "false" });
  const error = errorLine(box);

  /** @param {() => unknown} open */
  const attempt = (open) =>
    error.attempt(async () => {
      await open();
      board.focus();
    });

  const read = button(text.read, () => attempt(() => store.update(openText, box.value)));
  const choose = filePicker(text.chooseFile, (file) => attempt(() => openFile(store, library, file)));
  store.watch(({ work }) => [work.document], error.clear);
  return sheet(
    text.title,
    labelled(text.label, box),
    html("div", { class: "puyo-actions" }, read, ...choose),
    error.element,
    html("p", { class: "hint" }, text.help),
  );
}
