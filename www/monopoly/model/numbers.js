/** Digits in threes, with one kind of separator. A single dot is left out: `1.000` has two readings. */
const GROUPED = /^[1-9]\d{0,2}(?:([,\s_'’])\d{3}(?:\1\d{3})*|(?:\.\d{3}){2,})$/;
const DECIMAL = /^(\d+)(?:\.(\d+))?(?:e\+?(\d+))?$/i;

/**
 * Reads a whole number as people type it: `1,000,000`, `1 000 000` or `1e6`. Its range is the engine's to check.
 * @param {string} typed
 * @returns {{ value: number } | { problem: string }}
 */
export function readWholeNumber(typed) {
  const text = typed.trim();
  if (GROUPED.test(text)) return { value: Number(text.replace(/\D/g, "")) };
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) {
    return { problem: `${text} could mean ${text.replace(".", "")} or ${Number(text)}. Write it without the dot.` };
  }
  if (/^\d+(,\d+)+$/.test(text)) {
    return { problem: "A comma could be a decimal point here. Use commas only between thousands, as in 1,500." };
  }
  const [, whole, fraction = "", exponent = "0"] = DECIMAL.exec(text) ?? [];
  if (!whole || fraction.replace(/0+$/, "").length > Number(exponent)) {
    return { problem: "Type a whole number, such as 6, 1,000 or 1e6." };
  }
  const value = Number(text);
  return Number.isFinite(value) ? { value } : { problem: "That number is far too large." };
}

const IN_FULL = new Intl.NumberFormat("en-US");
const IN_WORDS = new Intl.NumberFormat("en-US", {
  notation: "compact",
  compactDisplay: "long",
  maximumSignificantDigits: 2,
});

/**
 * `1,234,567`
 * @param {number} count
 */
export const inFull = (count) => IN_FULL.format(count);

/**
 * `12,000`, `1.2 million`
 * @param {number} count
 */
export const roughly = (count) => (count < 1e6 ? inFull(Number(count.toPrecision(2))) : IN_WORDS.format(count));

/**
 * `1 game`, `1,000 games`
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${inFull(count)} ${noun}${count === 1 ? "" : "s"}`;

/**
 * A square's number as it stands in a modal string.
 * @param {number} square
 */
export const twoDigits = (square) => String(square).padStart(2, "0");

/**
 * A probability in percentage points, without a unit.
 * @param {number} probability
 * @param {number} [decimals]
 */
export const points = (probability, decimals = 4) => (probability * 100).toFixed(decimals);

/**
 * A difference of probabilities in percentage points, with its sign.
 * @param {number} difference
 * @param {number} [decimals]
 */
export function signedPoints(difference, decimals) {
  const size = points(Math.abs(difference), decimals);
  return Number(size) === 0 ? size : (difference < 0 ? "−" : "+") + size;
}

/**
 * `12 s`, `3 min`
 * @param {number} seconds
 */
export function duration(seconds) {
  return seconds < 100 ? `${Number(seconds.toPrecision(2))} s` : `${Math.round(seconds / 60)} min`;
}

/**
 * The least number with two significant digits that is no smaller.
 * @param {number} count At least 1.
 */
export function roundUp(count) {
  const step = 10 ** Math.max(0, Math.floor(Math.log10(count)) - 1);
  return Math.ceil(count / step) * step;
}
