/**
 * Random numbers that are the same on every run with the same seed.
 * @param {number} seed
 */
export function seededRandom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  /** From 0 up to 1, like `Math.random`. */
  function next() {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
  }
  /** @type {(least: number, most: number) => number} */
  const between = (least, most) => least + next() * (most - least);
  /** @param {number} count */
  const below = (count) => Math.floor(next() * count);
  /** @type {<Choice>(choices: ArrayLike<Choice>) => Choice} */
  const pick = (choices) => choices[below(choices.length)];
  return { next, between, below, pick };
}
