// The answers as fields of the URL. None of this needs the engine, so answers can be pasted before it has come.
import { definePart } from "../../common/part.js";
import { wordingOf } from "../../common/refusal.js";
import { fieldsOf, startOver, type } from "../core/state.js";
import { answersIn } from "./pasted.js";

/** @import { Kind, State } from "../core/state.js" */

/** One for each grid. */
export const fields = Array.from({ length: 12 }, (_, index) => `a${index + 1}`);

export const pasting = definePart(
  () => ({}),
  (/** @type {State} */ state) => state.work,
);

/** @type {(state: State, answers: string[]) => void} */
export function replaceAnswers(state, answers) {
  const changes = Object.fromEntries(fields.map((field, index) => [field, answers[index]]));
  if (fields.some((field) => field in fieldsOf(state))) startOver(state, changes, "baekjoon");
  else type(state, changes);
}

/** @type {Kind["paste"]} */
export function paste({ state, update }, text) {
  try {
    const answers = state.work?.problem === "baekjoon" && answersIn(text, fields.length);
    if (!answers) return false;
    update(replaceAnswers, answers);
  } catch (error) {
    update(pasting.set, { error: wordingOf(error) });
  }
  return true;
}
