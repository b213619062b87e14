/** A program may leave out square 30, where no token rests. */
const LEAST_COUNTS = 39;

/**
 * Guesses whether pasted text is a program's counts. Only the engine reads them properly.
 * @param {string} text
 */
export const isMeantAsCounts = (text) =>
  !/#\w+=/.test(text) && (text.normalize("NFKC").match(/\d+/g)?.length ?? 0) >= LEAST_COUNTS;
