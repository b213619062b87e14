import { readPreference, savePreference } from "./preferences.js";
import { compile } from "./sentences.js";

/** @import { File, Words } from "../locales/locale.js" */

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
  savePreference("language", code);
}

/** @type {Set<File>} */
let files = new Set(["common"]);
/** @type {Promise<unknown>} */
let loading = Promise.resolve();

/**
 * Loads wait their turn, or a language and a file that are asked for together would overwrite each other.
 * @type {(change: { code?: Language, file?: File }) => Promise<void>}
 */
function load(change) {
  async function run() {
    const { code = language, file = "common" } = change;
    if (words && code === language && files.has(file)) return;
    const wanted = new Set([...files, file]);
    const modules = await Promise.all([...wanted].map((file) => import(`../locales/${code}/${file}.js`)));
    words = /** @type {Words} */ (compile(Object.assign({}, ...modules.map((module) => module.default)), code));
    [language, files] = [code, wanted];
  }
  const done = loading.then(run, run);
  loading = done;
  return done;
}

/** @param {Language} code */
export const loadLanguage = (code) => load({ code });

/**
 * Adds a tab's or a task's own words, in this language and in any that is chosen later.
 * @param {File} file
 */
export const loadWords = (file) => load({ file });
