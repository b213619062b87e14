import { compile } from "./sentences.js";

/** @import { Translation, Words } from "../locales/locale.js" */

/** @satisfies {Record<string, () => Promise<{ default: Translation }>> | { en: () => unknown }} */
const LOCALES = { en: () => import("../locales/en.js") };

export let language = "en";

/**
 * Read it where it is used, never into a constant: it is set only once a language has loaded.
 * @type {Words}
 */
export let words;

/** @param {keyof typeof LOCALES} code */
export async function loadLanguage(code) {
  words = /** @type {Words} */ (compile((await LOCALES[code]()).default, code));
  language = code;
}
