// Whole numbers as people type them. Their range is the engine's to check.
import { Refusal } from "./refusal.js";

/** Digits in threes, with one kind of separator. A single dot is left out: `1.000` has two readings. */
const GROUPED = /^[1-9]\d{0,2}(?:([,\s_'’])\d{3}(?:\1\d{3})*|(?:\.\d{3}){2,})$/;
const DECIMAL = /^(\d+)(?:\.(\d+))?(?:e\+?(\d+))?$/i;

/**
 * Full-width characters as their plain forms. Only those: `10⁶` would become 106.
 * @param {string} text
 */
export const narrowed = (text) => text.replace(/[\uff00-\uffef]+/g, (wide) => wide.normalize("NFKC"));

/**
 * Reads `1,000,000`, `1 000 000` or `1e6`, and refuses what is not one whole number.
 * @param {string} typed
 */
export function readWholeNumber(typed) {
  const text = narrowed(typed).trim();
  if (GROUPED.test(text)) return Number(text.replace(/\D/g, ""));
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) {
    const readings = { text, grouped: text.replace(".", ""), decimal: String(Number(text)) };
    throw new Refusal((words) => words.numbers.unclearDot(readings));
  }
  if (/^\d+(,\d+)+$/.test(text)) throw new Refusal((words) => words.numbers.unclearComma);
  const [, whole, fraction = "", exponent = "0"] = DECIMAL.exec(text) ?? [];
  if (!whole || fraction.replace(/0+$/, "").length > Number(exponent)) {
    throw new Refusal((words) => words.numbers.notWhole);
  }
  if (!Number.isFinite(Number(text))) throw new Refusal((words) => words.numbers.huge);
  return Number(text);
}

/**
 * Gives nothing for an empty box, which asks for a new seed.
 * @param {string} typed
 */
export const readSeed = (typed) => (typed.trim() ? readWholeNumber(typed) : undefined);
