// All the drafts as one file, with the player's progress.
import { Refusal } from "../refusal.js";
import { asDraft } from "./library.js";

/** @import { Draft } from "./library.js" */

const KIND = "chainlab drafts";
const VERSION = 1;

/** @type {(drafts: Draft[], progress?: object) => string} */
export const writeBackup = (drafts, progress) =>
  `${JSON.stringify({ kind: KIND, version: VERSION, drafts, progress }, null, 1)}\n`;

/**
 * Looks for telltale names without parsing, so that a damaged file is recognized too.
 * @param {string} text
 */
export const isBackup = (text) => /^\s*\{/.test(text) && [KIND, "drafts"].some((name) => text.includes(`"${name}"`));

/**
 * Reads all of the drafts, or refuses the file.
 * @param {string} text
 * @returns {{ drafts: Draft[], progress: unknown }}
 */
export function readBackup(text) {
  const damaged = new Refusal((words) => words.drafts.damagedFile);
  let file;
  try {
    file = JSON.parse(text.trim());
  } catch {
    throw damaged;
  }
  if (file.version > VERSION) throw new Refusal((words) => words.drafts.newerFile);
  if (file.version !== VERSION || !Array.isArray(file.drafts)) throw damaged;
  const drafts = file.drafts.map((/** @type {unknown} */ record) => {
    const draft = asDraft("", Object(record));
    if (!draft) throw damaged;
    return draft;
  });
  return { drafts, progress: file.progress };
}
