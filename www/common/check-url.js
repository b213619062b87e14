// URLs of the Check tab, which other tabs write too. docs/storage.md lists their fields.

export const CHECK_VERSION = 1;
/** A program may leave out square 30, where no token rests. */
const LEAST_COUNTS = 39;

/**
 * `problem` goes last, so that a URL that was cut short lacks it and can be refused.
 * @param {Record<string, string> & { problem: string }} fields
 */
export function urlToCheck({ problem, ...fields }) {
  return `#${new URLSearchParams({ check: String(CHECK_VERSION), ...fields, problem })}`;
}

/**
 * Guesses whether pasted text is a program's counts. Only the engine reads them properly.
 * @param {string} text
 */
export const isMeantAsCounts = (text) =>
  !/#\w+=/.test(text) && (text.normalize("NFKC").match(/\d+/g)?.length ?? 0) >= LEAST_COUNTS;
