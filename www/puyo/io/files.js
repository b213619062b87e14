import { Refusal } from "../../common/refusal.js";
import { facts } from "../model/facts.js";

/**
 * The text of a file. `FileReader` follows a byte-order mark, which `Blob.text` does not.
 * @param {File} file
 * @returns {Promise<string>}
 */
export function readFile(file) {
  const { name } = file;
  const limit = facts().limits.text_bytes;
  return new Promise((resolve, reject) => {
    // UTF-16 takes two bytes a character, and two for its mark.
    if (file.size > 2 * limit + 2) throw new Refusal((words) => words.puyo.open.tooLarge({ name, size: limit / 1024 }));
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Refusal((words) => words.puyo.open.unreadable({ name })));
    reader.readAsText(file);
  });
}
