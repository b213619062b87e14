// Figures and prose as the language in use writes them.
import { language, words } from "./language.js";
import { rememberEach, rememberLast } from "./remember.js";

/** Formats are cached, because making one is slow and a chart formats hundreds of numbers. */
const formatFor = rememberEach((/** @type {string} */ key) => new Intl.NumberFormat(...JSON.parse(key)), new Map());

/** @type {(number: number, options: Intl.NumberFormatOptions) => string} */
function format(number, options) {
  const key = JSON.stringify([language, options]);
  return formatFor(key).format(number).replace("-", "−");
}

/** @param {number} decimals */
const digits = (decimals) => ({ minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/**
 * `1,234,567`
 * @param {number} number
 */
export const inFull = (number, decimals = 0) => format(number, digits(decimals));

/**
 * `12,000`, `1.2 million`
 * @param {number} count
 */
export function roughly(count) {
  return format(count, {
    maximumSignificantDigits: 2,
    notation: count < 1e6 ? "standard" : "compact",
    compactDisplay: "long",
  });
}

/**
 * `3,440`, `98K`
 * @param {number} count
 */
export const compact = (count) =>
  format(count, { notation: count < 1e4 ? "standard" : "compact", maximumSignificantDigits: 3 });

/**
 * A share in percentage points, without a unit.
 * @param {number} share
 */
export const points = (share, decimals = 4) => inFull(100 * share, decimals);

/**
 * A difference of shares in percentage points, with its sign.
 * @param {number} difference
 */
export function signedPoints(difference, decimals = 4) {
  return format(100 * difference, { ...digits(decimals), signDisplay: "exceptZero" });
}

/** @param {number} share */
export const percent = (share, decimals = 4) => format(share, { ...digits(decimals), style: "percent" });

/**
 * How many decimals a round share needs as a percentage: 0.0005 is 0.05%, so it needs 2.
 * @param {number} share
 */
export const decimalsOf = (share) => Math.max(0, Math.ceil(-Math.log10(share * 100) - 1e-9));

/**
 * `5%`, `0.03%`. A share below 1 is never rounded up to 100%.
 * @param {number} share
 */
export function shortPercent(share) {
  return format(Math.min(share, share < 1 ? 0.99 : 1), { style: "percent", maximumSignificantDigits: 2 });
}

/** @type {(currency: string) => Intl.NumberFormatOptions} */
const inCurrency = (currency) => ({ style: "currency", currency, currencyDisplay: "narrowSymbol" });

/** @type {(amount: number, currency: string, decimals?: number) => string} */
export function money(amount, currency, decimals = 0) {
  return format(amount, { ...digits(decimals), ...inCurrency(currency) });
}

/** @type {(change: number, currency: string, decimals?: number) => string} */
export function signedMoney(change, currency, decimals = 0) {
  return format(change, { ...digits(decimals), ...inCurrency(currency), signDisplay: "exceptZero" });
}

/** @param {number} seconds */
export function duration(seconds) {
  const [amount, unit] = seconds < 100 ? [seconds, "second"] : [seconds / 60, "minute"];
  return format(amount, { style: "unit", unit, maximumSignificantDigits: 2 });
}

const dateFormat = rememberLast(
  (/** @type {string} */ code) => new Intl.DateTimeFormat(code, { dateStyle: "medium", timeStyle: "short" }),
);

/** @param {number} time Milliseconds since 1970. */
export const dateAndTime = (time) => dateFormat(language).format(time);

/** @param {string} date Such as 2026-12-30. */
export const dateOnly = (date) => new Date(date).toLocaleDateString(language, { dateStyle: "medium", timeZone: "UTC" });

/** @param {string[]} choices */
export const eitherOf = (choices) => new Intl.ListFormat(language, { type: "disjunction" }).format(choices);

/** @param {(string | false | undefined)[]} sentences Empty ones are left out. */
export const paragraph = (...sentences) => sentences.filter(Boolean).join(words.page.betweenSentences);
