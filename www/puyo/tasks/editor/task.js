// The editor, which the page calls Build: a field to paint, with the chain that it fires.
import { chainAsGiven, chainOf, readingsOf } from "../../core/analysis.js";
import { previewOfGame } from "../../core/game.js";
import { PAINTED_TASK, readPainted } from "../../core/painted.js";
import { isExample, NOTHING } from "../../core/state.js";
import { describeChain } from "../../wording/describe.js";
import { WELCOME } from "./examples.js";

/** @typedef {import("../../core/painted.js").Painted & { task: "editor" }} Field */

/**
 * On a field from an unsolved exercise or puzzle, the triggers would be the answer.
 * @param {Field} doc
 */
export const hidesTriggers = ({ waiting, rows }) => waiting.offer === "hide" && chainOf(rows).chains === 0;

/** @type {(doc: Field) => boolean} Whether Baekjoon's reading was chosen, and something floats. */
export const staysAfloat = ({ rows, isAsGiven }) => Boolean(isAsGiven && readingsOf(rows));

/** @type {(data: import("../../core/task.js").UrlData) => Field} */
const read = (data) => ({ ...readPainted(data), task: "editor" });

/** @type {import("../../core/task.js").Task<Field>} */
export const editor = {
  ...PAINTED_TASK,
  name: "editor",
  read,
  start: read,
  // The player did not choose the first visit's example, so the other tasks start without it.
  handOver: (doc, frame) => (frame === 0 && isExample(doc, WELCOME) ? NOTHING : PAINTED_TASK.handOver(doc, frame)),
  timeline: (doc) => (staysAfloat(doc) ? chainAsGiven : chainOf)(doc.rows),
  preview(data) {
    const [{ rows, goal, parameters }, { moves }] = [data, previewOfGame(data)];
    const chain = (parameters.floating === "stay" ? chainAsGiven : chainOf)(rows);
    if (goal || moves)
      return { rows, summary: ({ puyo }) => (goal ? puyo.toolbar.tasks.puzzle : puyo.summaries.game({ moves })) };
    return { rows, summary: () => describeChain(chain) };
  },
};
