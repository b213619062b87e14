// The buttons that save and restore the file of drafts and progress.
import { button, errorLine, filePicker, hint } from "../../common/controls.js";
import { download } from "../../common/export.js";
import { html } from "../../common/html.js";
import { words } from "../../common/language.js";
import { catchRefusal, defineSlice } from "../../common/slice.js";
import { writeBackup } from "./backup.js";
import { openFile } from "./files.js";

/** @import { Tab } from "../core/task.js" */

const restoring = defineSlice(
  () => ({}),
  (/** @type {Tab["state"]} */ state) => state.sheet,
);

/** @param {Tab} tab */
export function backupControls(tab) {
  const text = words.drafts;
  const save = () => download("chainlab-drafts.json", new Blob([writeBackup(tab)], { type: "application/json" }));
  const picker = filePicker(text.restore, (file) => catchRefusal(tab, restoring, () => openFile(tab, file)));
  return html`<div class="row tight filled">${button(text.save, save)}${picker}</div>
    ${errorLine(restoring.of(tab.state).error)}${hint(text.help)}`;
}
