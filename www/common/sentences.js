// Turns a language's file into sentences to fill in. `{name}` is a slot, and `{count:# link|# links}` picks a plural form.

/** @import { Value } from "../locales/locale.js" */

const SLOT = /\{(.+?)\}/;

/**
 * @param {{ page: { betweenFacts: string, beforeLastInList: string } }} entries Nested, with text at the leaves.
 * @param {string} language
 * @returns {unknown} The same tree, in which text with slots has become a function.
 */
export function compile(entries, language) {
  const numbers = new Intl.NumberFormat(language);
  const plurals = new Intl.PluralRules(language);
  const { betweenFacts, beforeLastInList } = entries.page;
  /** @param {string[]} items `Intl.ListFormat` is not used, because its Korean reads like a legal text. */
  const list = (items) => [items.slice(0, -1).join(betweenFacts), items.at(-1)].filter(Boolean).join(beforeLastInList);

  /** @type {(slot: string, values: Record<string, Value | object>) => unknown} */
  function fill(slot, values) {
    const [name, one = "#", other = one] = slot.split(/[:|]/);
    const value = values[name];
    if (typeof value !== "number") return Array.isArray(value) ? list(value) : value;
    return (one !== other && plurals.select(value) === "one" ? one : other).replace("#", numbers.format(value));
  }

  /** @type {(entry: string | object) => unknown} */
  function compileEntry(entry) {
    if (Array.isArray(entry)) return entry.map(compileEntry);
    if (typeof entry !== "string") {
      return Object.fromEntries(Object.entries(entry).map(([key, inner]) => [key, compileEntry(inner)]));
    }
    const pieces = entry.split(SLOT);
    if (pieces.length === 1) return entry;
    /** @param {Record<string, Value | object>} values */
    const parts = (values) => pieces.map((piece, index) => (index % 2 ? fill(piece, values) : piece));
    return Object.assign((/** @type {Record<string, Value>} */ values) => parts(values).join(""), { parts });
  }

  return compileEntry(entries);
}

/** @type {<Values>(sentence: string | ((values: Values) => string), values: Values) => string} For a sentence that may have no slots. */
export const filledIn = (sentence, values) => (typeof sentence === "string" ? sentence : sentence(values));
