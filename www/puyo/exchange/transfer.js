// Text and files that are pasted or dropped anywhere on the tab.

import { isTyping } from "../../common/dom.js";
import { isBackup } from "../../common/keeping/backup.js";
import { messageOf, unlessRefused } from "../../common/refusal.js";
import { isPicture, openFile, restoreDrafts } from "./files.js";
import { openText, readUrl } from "./url.js";

/**
 * Whether text that came with a picture is only its name. Cells copied from a spreadsheet also come with a picture, but
 * there the text is what matters.
 * @param {string} text
 */
const isLabel = (text) => !/[\t\n]/.test(text.trim()) && !unlessRefused(() => readUrl(text));

/** @type {(tab: import("../core/task.js").Tab, isShown: () => boolean) => void} */
export function listenToTransfers(tab, isShown) {
  /** @type {(event: Event, data: DataTransfer | null) => Promise<void>} */
  async function receive(event, data) {
    const file = data?.files[0];
    const text = data?.getData("text/plain") ?? "";
    const prefersFile = file && (!isPicture(file) || isLabel(text));
    if (!isShown() || (isTyping(event) && !prefersFile)) return;
    event.preventDefault();
    try {
      if (prefersFile) await openFile(tab, file);
      else if (isBackup(text)) restoreDrafts(tab, text);
      else tab.update(openText, text);
    } catch (error) {
      tab.set({ message: messageOf(error) });
    }
  }

  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => isShown() && event.preventDefault());
}
