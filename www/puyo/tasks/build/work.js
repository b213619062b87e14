// Build: a field to paint, with the chain that it fires.
import { chainAsGiven, chainOf, readingsOf } from "../../core/analysis.js";
import { previewOfGame, readGame } from "../../core/game.js";
import { unplaced } from "../../core/tree.js";

/** @import { Goal, Step } from "../../../pkg/chainlab.js" */
/** @import { Fields, Kind, LinkParameters, Setup, Work } from "../../core/task.js" */

/**
 * The queue, the goal and the deal only wait here for another task. So do the moves that a released link may hold.
 * @typedef {Work & { rows: string[], queue: Step[], goal?: Goal, waiting: LinkParameters, isAsGiven?: boolean }} Build
 */

/** @type {(setup: Setup) => Fields<Build>} */
function read(setup) {
  const { rows, queue, goal } = setup;
  const { lines, answer, move, deal, pattern, offer, floating } = setup.parameters;
  // Throws if they are damaged.
  if (lines !== undefined) readGame(setup);
  return { rows, queue, goal, waiting: { lines, answer, move, deal, pattern, offer }, isAsGiven: floating === "stay" };
}

/**
 * What still holds on another field.
 * @param {Build} work
 */
export const withoutMoves = ({ queue, waiting: { deal, pattern, offer } }) => ({
  queue: queue.map(unplaced),
  waiting: { deal, pattern, offer },
});

/**
 * The field came from an exercise or a puzzle, which they would answer.
 * @param {Build} work
 */
export const hidesTriggers = ({ waiting, rows }) => waiting.offer === "hide" && chainOf(rows).chains === 0;

/** @param {Build} work Baekjoon's reading was chosen, and something floats. */
export const staysAfloat = ({ rows, isAsGiven }) => Boolean(isAsGiven && readingsOf(rows));

/** @satisfies {Kind<Build>} */
export const build = {
  claims: () => true,
  read,
  adopt: read,
  /** @type {(work: Build) => Setup} */
  write: ({ rows, queue, goal, waiting: { lines, answer, ...view }, isAsGiven }) => ({
    rows,
    queue,
    goal,
    parameters: { lines, answer },
    view: { mode: "edit", ...view, floating: isAsGiven ? "stay" : undefined },
  }),
  handOver(work, frame) {
    const { queue, waiting } = frame > 0 ? withoutMoves(work) : work;
    return { queue, goal: work.goal, parameters: waiting };
  },
  timeline: (work) => (staysAfloat(work) ? chainAsGiven : chainOf)(work.rows),
  restingFrame: 0,
  preview(setup) {
    const [{ rows, goal }, { moves }, chain] = [setup, previewOfGame(setup), chainOf(setup.rows)];
    if (goal || moves)
      return { rows, summary: ({ puyo }) => (goal ? puyo.toolbar.tasks.puzzle : puyo.summaries.game({ moves })) };
    return { rows, summary: ({ puyo }) => (chain.chains ? puyo.chain(chain) : puyo.noChain) };
  },
};
