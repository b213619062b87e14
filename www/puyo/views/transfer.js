// Text and files that are pasted or dropped anywhere on the tab.

import { isTyping } from "../../common/dom.js";
import { isBackup } from "../../common/keeping/backup.js";
import { messageOf } from "../../common/refusal.js";
import { openFile, restoreDrafts } from "../io/files.js";
import { openText } from "../io/importing.js";

/**
 * @param {import("../model/state.js").Store} store
 * @param {import("../../common/keeping/library.js").Library} library
 * @param {HTMLElement} panel
 */
export function listenToTransfers(store, library, panel) {
  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  async function receive(event, data) {
    const file = data?.files[0];
    const text = data?.getData("text/plain") ?? "";
    if (panel.hidden || (isTyping(event) && (text || !file))) return;
    event.preventDefault();
    // Cells copied from a spreadsheet come with a picture of them, and a copied file with its name.
    const prefersFile = file && (!text || !file.type.startsWith("image/"));
    try {
      if (prefersFile) await openFile(store, library, file);
      else if (isBackup(text)) restoreDrafts(store, library, text);
      else store.update(openText, text);
    } catch (error) {
      store.set({ message: messageOf(error) });
    }
  }

  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => panel.hidden || event.preventDefault());
}
