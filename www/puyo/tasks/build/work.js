// Build: a field to paint, with the chain that it fires.
import { chainAsGiven, chainOf, readingsOf } from "../../core/analysis.js";
import { previewOfGame } from "../../core/game.js";
import { PAINTED_KIND } from "../../core/painted.js";

/** @typedef {import("../../core/painted.js").Painted} Build */

/**
 * The field came from an exercise or a puzzle, which they would answer.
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
  timeline: (work) => (staysAfloat(work) ? chainAsGiven : chainOf)(work.rows),
  preview(setup) {
    const [{ rows, goal }, { moves }, chain] = [setup, previewOfGame(setup), chainOf(setup.rows)];
    if (goal || moves)
      return { rows, summary: ({ puyo }) => (goal ? puyo.toolbar.tasks.puzzle : puyo.summaries.game({ moves })) };
    return { rows, summary: ({ puyo }) => (chain.chains ? puyo.chain(chain) : puyo.noChain) };
  },
};
