const ROUNDS = 7;
/** Browsers round their clocks to as much as a millisecond. */
const MIN_MILLISECONDS = 60;

/**
 * The best time of each piece of work, in nanoseconds for each of the units that it says it did.
 * The pieces take turns, so that a busy moment of the machine falls on all of them alike.
 * @param {(() => number | Promise<number>)[]} works
 */
export async function race(works, rounds = ROUNDS) {
  const best = works.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of works.entries()) {
      const start = performance.now();
      let units = 0;
      while (performance.now() - start < MIN_MILLISECONDS) units += await work();
      best[index] = Math.min(best[index], ((performance.now() - start) * 1e6) / units);
    }
  }
  return best;
}

/**
 * @param {boolean} isRight
 * @param {string} what
 */
export function check(isRight, what) {
  if (!isRight) throw new Error(`Wrong answer: ${what}`);
}

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Three significant digits.
 * @param {number} value
 */
export const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });
