// Finds the known mistakes that fit a program's answers. The page and the command both use this.
import { words } from "../../common/language.js";
import { page_suspect } from "../../pkg/puyo.js";

/** @param {string} text */
export const readAnswer = (text) => (/^-?\d{1,9}$/.test(text.trim()) ? Number(text) : undefined);

/**
 * The engine takes only unsigned answers. A negative one wraps to a huge number, which no known mistake gives either.
 * @param {import("../../pkg/puyo.js").Trial[]} trials
 */
export const suspect = (trials) =>
  page_suspect(trials.map(({ rows, answer }) => ({ rows, answer: answer && answer >>> 0 })));

/**
 * What a wrong program's answers point to.
 * @param {import("../../pkg/puyo.js").Trial[]} trials
 */
export const findCause = (trials) => ({
  likely: suspect(trials),
  isAlwaysSame: trials.every(({ answer }) => answer !== undefined && answer === trials[0].answer),
});

/**
 * A heading, and a sentence for each mistake.
 * @param {ReturnType<typeof findCause>} cause
 */
export function describeCause({ likely, isAlwaysSame }) {
  const { mistakes, suspects } = words.check.baekjoon;
  const sentences = likely.map((name) => mistakes[name]);
  if (sentences.length > 0) return { heading: sentences.length > 1 ? suspects.some : suspects.one, sentences };
  return { heading: isAlwaysSame ? suspects.same : suspects.none, sentences };
}
