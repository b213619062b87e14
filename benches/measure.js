/** @typedef {{ title: string, head: string[], rows: string[][] }} Table */

const ROUNDS = 7;
/** Browsers round their clocks to as much as a millisecond. */
const MIN_MILLISECONDS = 60;

/**
 * Each function does some work and returns how many units it did. This gives each one's best time a unit, in
 * nanoseconds. They take turns, so that a busy moment of the machine slows them all alike.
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

/** @param {Table} table */
export function printTable({ title, head, rows }) {
  const lines = [head, head.map((_, column) => (column ? "--:" : "---")), ...rows];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}
