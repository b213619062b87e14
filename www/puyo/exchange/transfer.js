// Text and files that are pasted or dropped anywhere on the tab.
import { isPicture, isTyping, onTransfer } from "../../common/dom.js";
import { messageOf, unlessRefused } from "../../common/refusal.js";
import { isBackup, restoreBackup } from "./backup.js";
import { openFile } from "./files.js";
import { openText, readUrl } from "./url.js";

/** @import { Tab } from "../core/task.js" */

/** @type {(tab: Tab, given: { file?: File, text?: string }) => Promise<void>} */
export async function receive(tab, { file, text = "" }) {
  try {
    if (file) await openFile(tab, file);
    else if (isBackup(text)) restoreBackup(tab, text);
    else tab.update(openText, text);
  } catch (error) {
    tab.set({ message: messageOf(error) });
  }
}

/** @type {(tab: Tab, isShown: () => boolean) => void} */
export function listenToTransfers(tab, isShown) {
  onTransfer((event, { file, text }) => {
    // A URL or a row that comes with a picture is what was meant.
    const chosen = file && isPicture(file) && unlessRefused(() => readUrl(text)) ? undefined : file;
    if (!isShown() || (isTyping(event) && !chosen)) return;
    event.preventDefault();
    receive(tab, { file: chosen, text });
  });
}
