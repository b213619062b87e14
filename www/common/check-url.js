// The way to the Check tab, from there and from other tabs. docs/storage.md lists the fields.

export const CHECK_VERSION = 1;
/** Square 30 may be left out. */
const LEAST_COUNTS = 39;

/**
 * `problem` goes last, so that a link that was cut short is known by the lack of it.
 * @param {Record<string, string> & { problem: string }} fields
 */
export function urlToCheck({ problem, ...fields }) {
  return `#${new URLSearchParams({ check: String(CHECK_VERSION), ...fields, problem })}`;
}

/**
 * Whether pasted text is meant as a program's counts. The engine says whether it really is.
 * @param {string} text
 */
export const isMeantAsCounts = (text) =>
  !/#\w+=/.test(text) && (text.normalize("NFKC").match(/\d+/g)?.length ?? 0) >= LEAST_COUNTS;
