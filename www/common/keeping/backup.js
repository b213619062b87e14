// All the drafts as one file.
import { Refusal } from "../refusal.js";
import { asDraft } from "./library.js";

/** @import { Draft } from "./library.js" */

const KIND = "chainlab drafts";
const VERSION = 1;

/** @param {Draft[]} drafts */
export const writeBackup = (drafts) => `${JSON.stringify({ kind: KIND, version: VERSION, drafts }, null, 1)}\n`;

/**
 * By either of its names, in whatever order, so that a damaged file is known too.
 * @param {string} text
 */
export const isBackup = (text) => /^\s*\{/.test(text) && [KIND, "drafts"].some((name) => text.includes(`"${name}"`));

/**
 * Reads all of the drafts, or refuses the file.
 * @param {string} text
 * @returns {Draft[]}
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
  return file.drafts.map((/** @type {unknown} */ record) => {
    const draft = asDraft("", Object(record));
    if (!draft) throw damaged;
    return draft;
  });
}
