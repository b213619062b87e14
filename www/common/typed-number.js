// Reads whole numbers as people type them. The engine checks their range.
import { Refusal } from "./refusal.js";

/** Digits in threes, with one kind of separator. A single dot is left out: `1.000` has two readings. */
const GROUPED = /^[1-9]\d{0,2}(?:([,\s_'’])\d{3}(?:\1\d{3})*|(?:\.\d{3}){2,})$/;
const DECIMAL = /^(\d+)(?:\.(\d+))?(?:e\+?(\d+))?$/i;

/**
 * Turns full-width characters into plain ones. Normalizing all the text would turn `10⁶` into 106.
 * @param {string} text
 */
export const narrowed = (text) => text.replace(/[\uff00-\uffef]+/g, (wide) => wide.normalize("NFKC"));

/** The words for powers of ten that the page itself writes, in any of its languages. Largest first. */
const UNITS = /** @type {const} */ ([
  [/billion|b/i, 9],
  [/[億억]/, 8],
  [/million|m/i, 6],
  [/[万만]/, 4],
  [/thousand|[k千천]/i, 3],
]);

const notWhole = () => new Refusal((words) => words.numbers.notWhole);

/**
 * Digits, times a power of ten.
 * @type {(text: string, power: number) => number}
 */
function readDigits(text, power) {
  if (GROUPED.test(text)) return Number(`${text.replace(/\D/g, "")}e${power}`);
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) {
    const readings = { text, grouped: text.replace(".", ""), decimal: String(Number(text)) };
    throw new Refusal((words) => words.numbers.unclearDot(readings));
  }
  if (/^\d+(,\d+)+$/.test(text)) throw new Refusal((words) => words.numbers.unclearComma);
  const [, whole, fraction = "", exponent = "0"] = DECIMAL.exec(text) ?? [];
  if (!whole || fraction.replace(/0+$/, "").length > Number(exponent) + power) throw notWhole();
  return Number(`${whole}.${fraction}e${BigInt(exponent) + BigInt(power)}`);
}

/**
 * Splits a number such as `1億2千万` at its largest unit, and reads each side with the smaller units.
 * @type {(text: string, power: number, units: readonly (typeof UNITS)[number][]) => number}
 */
function readUnits(text, power, units) {
  const index = units.findIndex(([word]) => word.test(text));
  if (index < 0) return readDigits(text.trim(), power);
  const [[word, places], smaller] = [units[index], units.slice(index + 1)];
  const [many, rest, ...more] = text.split(word);
  const added = rest.trim() ? readUnits(rest, power, smaller) : 0;
  // A lone digit after a unit is refused, since in speech `1万5` means 15,000 and `1k5` means 1,500.
  if (more.length > 0 || added >= 10 ** (power + places) || /^\s*\d\s*$/.test(rest)) throw notWhole();
  return readUnits(many, power + places, smaller) + added;
}

/**
 * Reads `1,000,000`, `1 000 000`, `1e6`, `1 million` or `100万`, and refuses what is not one whole number.
 * @param {string} typed
 */
export function readWholeNumber(typed) {
  const number = readUnits(narrowed(typed), 0, UNITS);
  if (!Number.isFinite(number)) throw new Refusal((words) => words.numbers.huge);
  return number;
}

/**
 * Gives nothing for an empty box, which asks for a new seed.
 * @param {string} typed
 */
export const readSeed = (typed) => (typed.trim() ? readWholeNumber(typed) : undefined);
