// Known mistakes in words, for the page and for the command.
import { words } from "../../common/language.js";

/** More than this say only that the answers cannot tell yet. */
const MOST_NAMED = 3;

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
