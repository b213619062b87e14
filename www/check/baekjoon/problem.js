// The answers as fields of the URL. None of this needs the engine, so answers can be pasted before it has come.
import { wordingOf } from "../../common/refusal.js";
import { defineSlice } from "../../common/slice.js";
import { startOver, type } from "../core/state.js";
import { answersIn } from "./pasted.js";

/** @import { Problem, State } from "../core/state.js" */

/** One for each grid. */
export const fields = Array.from({ length: 12 }, (_, index) => `a${index + 1}`);

export const pasting = defineSlice(
  () => ({}),
  (/** @type {State} */ state) => state.doc,
);

/** @type {(state: State, answers: string[]) => void} */
export function replaceAnswers(state, answers) {
  const changes = Object.fromEntries(fields.map((field, index) => [field, answers[index]]));
  if (fields.some((field) => field in state.doc.fields)) startOver(state, changes);
  else type(state, changes);
}

/** @type {Problem["paste"]} */
export function paste({ state, update }, { text }) {
  try {
    const answers = state.doc.problem === "baekjoon" && answersIn(text, fields.length);
    if (!answers) return false;
    update(replaceAnswers, answers);
  } catch (error) {
    update(pasting.set, { error: wordingOf(error) });
  }
  return true;
}
