// The answers as fields of the URL. None of this needs the engine, so answers can be pasted before it has come.

import { messageOf } from "../../common/refusal.js";
import { startOver, type } from "../core/state.js";
import { FIELDS } from "../core/url.js";
import { answersIn } from "./pasted.js";

/** @import { Problem, State } from "../core/state.js" */

/** @type {(state: State, answers: string[]) => void} */
export function replaceAnswers(state, answers) {
  const changes = Object.fromEntries(FIELDS.baekjoon.map((field, index) => [field, answers[index]]));
  if (FIELDS.baekjoon.some((field) => field in state.doc.fields)) startOver(state, changes);
  else type(state, changes);
}

/** @type {Problem["paste"]} */
export function paste({ state, update, set }, { text }) {
  try {
    const answers = state.doc.problem === "baekjoon" && answersIn(text, FIELDS.baekjoon.length);
    if (!answers) return false;
    update(replaceAnswers, answers);
  } catch (error) {
    set({ message: messageOf(error) });
  }
  return true;
}
