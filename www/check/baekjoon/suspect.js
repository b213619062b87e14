// A program's answers, and the known mistakes that they point to, for the page and for the command.
import { words } from "../../common/language.js";
import { page_suspect } from "../../pkg/chainlab.js";

/** More than this say only that the answers cannot tell yet. */
const MOST_NAMED = 3;

/** @param {string} text */
export const readAnswer = (text) => (/^-?\d{1,9}$/.test(text.trim()) ? Number(text) : undefined);

/**
 * The engine takes no negative answer. Wrapped round, it is still one that no known mistake gives.
 * @param {import("../../pkg/chainlab.js").PageTrial[]} trials
 */
export const suspect = (trials) =>
  page_suspect(trials.map(({ rows, answer }) => ({ rows, answer: answer && answer >>> 0 })));

/**
 * A heading, and a sentence for each mistake.
 * @param {import("../../pkg/chainlab.js").PageProgramMistake[]} likely
 */
export function describeLikely(likely) {
  const { mistakes, suspects } = words.check.baekjoon;
  if (likely.length === 0) return { heading: suspects.none, sentences: [] };
  if (likely.length > MOST_NAMED) return { heading: suspects.many, sentences: [] };
  return { heading: likely.length > 1 ? suspects.some : suspects.one, sentences: likely.map((name) => mistakes[name]) };
}
