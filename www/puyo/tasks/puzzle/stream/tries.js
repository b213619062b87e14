// The tries and hints at a composed puzzle.
import { rememberEach } from "../../../../common/remember.js";
import { play_position, solve_puzzle } from "../../../../pkg/puyo.js";
import { landed } from "../../../core/analysis.js";
import { standingOf } from "../../../core/game.js";
import { returnToSolution, steerAlong } from "../../../core/solution.js";
import { writeInner } from "../../../core/tree-text.js";
import { attemptAt, FREE_HINTS, noteAttempt } from "../attempts.js";
import { hinted, refuseHint, startOfChain } from "../hints.js";

/** @import { Standing } from "../../../../pkg/puyo.js" */
/** @import { Node } from "../../../core/tree.js" */
/** @import { State, Tab } from "./next.js" */
/** @import { Stream } from "./work.js" */

/** Enough to solve any composed puzzle. It stops a hard puzzle from a URL freezing the page. */
const MOST_NODES = 5e6;

/** @type {(work: Stream) => import("../attempts.js").Entry} */
const entryOf = ({ rows, queue, goal, level, daily, isReturning }) => ({
  name: writeInner({ rows, queue, goal }),
  level,
  setsLevel: !daily && !isReturning,
});

/** @param {State} state */
export const attemptOf = (state) => attemptAt(state, entryOf(state.work).name);

/**
 * The verdict of each line that was played to its end. A line that was taken back earlier does not count as a try.
 * @type {(node: Node, stepsLeft: number) => Standing["verdict"][]}
 */
const endingsBelow = ({ standing, children }, stepsLeft) => {
  if (!standing.is_played) return [];
  if (stepsLeft === 0 || standing.verdict !== "unsolved") return [standing.verdict];
  return children.flatMap((child) => endingsBelow(child, stepsLeft - 1));
};

/** @type {import("../../../../common/jobs.js").Job<Tab>} */
export const keepTries = {
  subject: ({ work }) => work.root,
  run({ state: { work }, update }) {
    const endings = endingsBelow(work.root, work.queue.length);
    const misses = endings.filter((verdict) => verdict !== "solved").length;
    if (endings.length > 0) update(noteAttempt, entryOf(work), { misses, isSolved: misses < endings.length });
  },
};

/** The solution, and the cells of its first link. */
const answerAt = rememberEach((/** @type {Standing} */ _, /** @type {Stream} */ { rows, queue, goal }) => {
  const [solution] = solve_puzzle({ rows, queue, goal }, { max_solutions: 1, max_nodes: MOST_NODES }).solutions;
  if (!solution) return undefined;
  const before = play_position({ rows, queue: solution.slice(0, -1) }).rows;
  return { solution, starting: startOfChain(rows, landed(before, solution[solution.length - 1]).rows) };
});

/**
 * The first hint shows where the chain starts, and each later one the next move.
 * @param {State} state
 */
export function giveHint(state) {
  const { work } = state;
  if (standingOf(work).verdict === "solved") return;
  const answer = answerAt(work.root.standing, work);
  if (!answer) return refuseHint(state);
  const isFirst = !hinted.of(state).starting;
  (isFirst ? returnToSolution : steerAlong)(state, answer.solution);
  hinted.set(state, { starting: answer.starting });
  noteAttempt(state, entryOf(work), { hints: FREE_HINTS + (isFirst ? 0 : state.work.played + 1) });
}
