// Files and text that are chosen, dropped or pasted: a grid, a URL, a picture, or saved drafts.
import { isPicture } from "../../common/dom.js";
import { isEngineRefusal, messageOf, Refusal, unlessRefused } from "../../common/refusal.js";
import { page_text_limit } from "../../pkg/puyo.js";
import { isBackup, restoreBackup } from "./backup.js";
import { openText, readUrl } from "./url.js";

/** @import { Tab } from "../core/task.js" */

/** More than any browser stores. */
const MAX_FILE_BYTES = 25e6;

/** @param {File} file */
const unreadable = ({ name }) => new Refusal((words) => words.puyo.open.unreadable({ name }));

/**
 * `FileReader` follows a byte-order mark, which `Blob.text` does not.
 * @param {File} file
 * @returns {Promise<string>}
 */
function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(unreadable(file));
    reader.readAsText(file);
  });
}

/** @type {(tab: Tab, file: File) => Promise<void>} */
export async function openFile(tab, file) {
  if (isPicture(file)) return tab.openPicture(tab, file);
  const { name, size } = file;
  const limit = page_text_limit();
  const tooLarge = new Refusal((words) => words.puyo.open.tooLarge({ name, size: limit / 1024 }));
  if (size > MAX_FILE_BYTES) throw tooLarge;
  const text = await readText(file);
  if (isBackup(text)) return restoreBackup(tab, text);
  if (text.length > limit) throw tooLarge;
  try {
    tab.update(openText, text);
  } catch (error) {
    throw isEngineRefusal(error) && error.reason === "no_grid" ? unreadable(file) : error;
  }
}

/** @type {(tab: Tab, given: import("../../common/page.js").Given) => boolean} Takes a paste or a drop, unless a box should. */
export function receive(tab, { file, text, isInBox }) {
  // A URL or a row that comes with a picture is what was meant.
  const chosen = file && isPicture(file) && unlessRefused(() => readUrl(text)) ? undefined : file;
  if (isInBox && !chosen) return false;
  const open = async () =>
    chosen ? openFile(tab, chosen) : isBackup(text) ? restoreBackup(tab, text) : tab.update(openText, text);
  open().catch((error) => tab.set({ message: messageOf(error) }));
  return true;
}
