// Text and files that are pasted or dropped anywhere on the tab.

import { isTyping } from "../../common/dom.js";
import { isBackup } from "../../common/keeping/backup.js";
import { messageOf } from "../../common/refusal.js";
import { openFile, restoreDrafts } from "./files.js";
import { openText } from "./link.js";

/** @type {(tab: import("../core/task.js").Tab, isShown: () => boolean) => void} */
export function listenToTransfers(tab, isShown) {
  /** @type {(event: Event, data: DataTransfer | null) => Promise<void>} */
  async function receive(event, data) {
    const file = data?.files[0];
    const text = data?.getData("text/plain") ?? "";
    if (!isShown() || (isTyping(event) && (text || !file))) return;
    event.preventDefault();
    // Cells copied from a spreadsheet come with a picture of them, and a copied file with its name.
    const prefersFile = file && (!text || !file.type.startsWith("image/"));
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
