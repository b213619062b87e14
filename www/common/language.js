import { readPreference, savePreference } from "./preferences.js";
import { compile } from "./sentences.js";

/** @import { Words } from "../locales/locale.js" */

export const LANGUAGES = /** @type {const} */ (["en", "ja", "ko"]);

/** @typedef {(typeof LANGUAGES)[number]} Language */

/** @type {Language} */
export let language = "en";

/**
 * The sentences of the language in use. Do not copy it into a module's constant: it is replaced as languages load.
 * @type {Words}
 */
export let words;

/**
 * The language that the user chose, or else the first of the browser's languages that the page has.
 * @param {readonly string[]} accepted
 */
export function preferredLanguage(accepted) {
  const wanted = [readPreference("language"), ...accepted.map((tag) => tag.split("-")[0].toLowerCase())];
  return wanted.flatMap((code) => LANGUAGES.filter((known) => known === code))[0] ?? LANGUAGES[0];
}

/** @param {Language} code */
export async function chooseLanguage(code) {
  await loadLanguage(code);
  if (code === language) savePreference("language", code);
}

/** @type {Language} */
let wanted;

/**
 * If several languages are on their way, the one that was asked for last is used.
 * @param {Language} code
 */
export async function loadLanguage(code) {
  wanted = code;
  const { default: entries } = await import(`../locales/${code}/index.js`);
  if (code === wanted) useWords(code, entries);
}

/** @type {(code: Language, entries: Parameters<typeof compile>[0]) => void} */
export function useWords(code, entries) {
  [language, words] = [code, /** @type {Words} */ (compile(entries, code))];
}
