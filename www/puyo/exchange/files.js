// Files that are chosen, dropped or pasted: a grid, a URL, a picture, or saved drafts.
import { paragraph } from "../../common/format.js";
import { isBackup, readBackup } from "../../common/keeping/backup.js";
import { definePart } from "../../common/part.js";
import { isEngineRefusal, Refusal } from "../../common/refusal.js";
import { page_text_limit } from "../../pkg/puyo.js";
import { readSavedProgress, restoreProgress } from "./progress-file.js";
import { openText } from "./url.js";

/** @import { Tab } from "../core/task.js" */

/** More than any browser stores. */
const MAX_FILE_BYTES = 25e6;

/** A picture that waits to be read. */
export const givenPicture = definePart(
  () => ({ file: /** @type {File | undefined} */ (undefined) }),
  (/** @type {Tab["state"]} */ state) => state.work.document,
);

/** @param {File} file */
export const isPicture = (file) => file.type.startsWith("image/");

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

/** @type {(tab: Tab, text: string) => void} */
export function restoreDrafts({ state, set, library }, text) {
  const file = readBackup(text);
  const hasProgress = restoreProgress(state, readSavedProgress(file.progress));
  const { added, failed } = library.restore(file.drafts);
  if (failed > 0) throw new Refusal((words) => words.drafts.noRoom({ added, failed }));
  /** @type {import("../../locales/locale.js").Wording} */
  const wording = ({ drafts, puyo }) =>
    paragraph(added > 0 && drafts.restored({ added }), hasProgress && puyo.progress.restored) || drafts.allThere;
  set({ message: { wording } });
}

/** @type {(tab: Tab, file: File) => Promise<void>} */
export async function openFile(tab, file) {
  if (isPicture(file)) return tab.update(givenPicture.set, { file });
  const { name, size } = file;
  const limit = page_text_limit();
  const tooLarge = new Refusal((words) => words.puyo.open.tooLarge({ name, size: limit / 1024 }));
  if (size > MAX_FILE_BYTES) throw tooLarge;
  const text = await readText(file);
  if (isBackup(text)) return restoreDrafts(tab, text);
  if (text.length > limit) throw tooLarge;
  try {
    tab.update(openText, text);
  } catch (error) {
    throw isEngineRefusal(error) && error.reason === "no_grid" ? unreadable(file) : error;
  }
}
