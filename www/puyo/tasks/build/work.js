// Build: a field to paint, with the chain that it fires.
import { chainAsGiven, chainOf, readingsOf } from "../../core/analysis.js";
import { previewOfGame } from "../../core/game.js";
import { PAINTED_KIND } from "../../core/painted.js";
import { isExample, NOTHING } from "../../core/state.js";
import { describeChain } from "../../wording/describe.js";
import { WELCOME } from "./examples.js";

/** @typedef {import("../../core/painted.js").Painted} Build */

/**
 * On a field from an unsolved exercise or puzzle, the triggers would be the answer.
 * @param {Build} work
 */
export const hidesTriggers = ({ waiting, rows }) => waiting.offer === "hide" && chainOf(rows).chains === 0;

/** @param {Build} work Baekjoon's reading was chosen, and something floats. */
export const staysAfloat = ({ rows, isAsGiven }) => Boolean(isAsGiven && readingsOf(rows));

/** @type {import("../../core/task.js").Kind<Build>} */
export const build = {
  ...PAINTED_KIND,
  claims: () => true,
  adopt: PAINTED_KIND.read,
  // The player did not choose the first visit's example, so the other tasks start without it.
  handOver: (work, frame) => (frame === 0 && isExample(work, WELCOME) ? NOTHING : PAINTED_KIND.handOver(work, frame)),
  timeline: (work) => (staysAfloat(work) ? chainAsGiven : chainOf)(work.rows),
  preview(setup) {
    const [{ rows, goal }, { moves }, chain] = [setup, previewOfGame(setup), chainOf(setup.rows)];
    if (goal || moves)
      return { rows, summary: ({ puyo }) => (goal ? puyo.toolbar.tasks.puzzle : puyo.summaries.game({ moves })) };
    return { rows, summary: () => describeChain(chain) };
  },
};
