import { readPreference, savePreference } from "./preferences.js";
import { compile } from "./sentences.js";

/** @import { Words } from "../locales/locale.js" */

const LOCALES = {
  en: () => import("../locales/en.js"),
  ja: () => import("../locales/ja.js"),
  ko: () => import("../locales/ko.js"),
};

/** @typedef {keyof typeof LOCALES} Language */

export const LANGUAGES = /** @type {Language[]} */ (Object.keys(LOCALES));

export let language = "en";

/**
 * Read it where it is used, never into a constant: it is set only once a language has loaded.
 * @type {Words}
 */
export let words;

/**
 * The one that the reader chose, or else the first of the browser's that the page has.
 * @param {readonly string[]} accepted
 */
export function preferredLanguage(accepted) {
  const wanted = [readPreference("language"), ...accepted.map((tag) => tag.split("-")[0].toLowerCase())];
  return wanted.flatMap((code) => LANGUAGES.filter((known) => known === code))[0] ?? LANGUAGES[0];
}

/** @param {Language} code */
export async function chooseLanguage(code) {
  await loadLanguage(code);
  savePreference("language", code);
}

/** @param {Language} code */
export async function loadLanguage(code) {
  words = /** @type {Words} */ (compile((await LOCALES[code]()).default, code));
  language = code;
}
