// The tries and hints at a composed puzzle.
import { definePart } from "../../../../common/part.js";
import { rememberEach } from "../../../../common/remember.js";
import { play_position, solve_puzzle } from "../../../../pkg/chainlab.js";
import { landed } from "../../../core/analysis.js";
import { standingOf } from "../../../core/game.js";
import { aimAlong, returnToSolution } from "../../../core/solution.js";
import { writeInner } from "../../../core/tree-text.js";
import { attemptAt, FREE_HINTS, noteAttempt } from "../attempts.js";
import { startOfChain } from "../outcome.js";

/** @import { PageStanding } from "../../../../pkg/chainlab.js" */
/** @import { Node } from "../../../core/tree.js" */
/** @import { State, Tab } from "./next.js" */
/** @import { Stream } from "./work.js" */

/** More than a composed puzzle takes, and little enough for the page to wait, whatever a link holds. */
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
 * How each line that was played to its end has ended. Taking a move back before that is thinking, and no try.
 * @type {(node: Node, stepsLeft: number) => PageStanding["verdict"][]}
 */
const endingsBelow = ({ standing, children, isPlayable }, stepsLeft) => {
  if (!isPlayable) return [];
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
const answerAt = rememberEach((/** @type {PageStanding} */ _, /** @type {Stream} */ { rows, queue, goal }) => {
  const [solution] = solve_puzzle({ rows, queue, goal }, { max_solutions: 1, max_nodes: MOST_NODES }).solutions;
  if (!solution) return undefined;
  const before = play_position({ rows, queue: solution.slice(0, -1) }).rows;
  return { solution, starting: startOfChain(rows, landed(before, solution[solution.length - 1]).rows) };
});

/** A hint is on show until another puzzle is. */
export const hinted = definePart(
  () => ({ starting: /** @type {number[] | undefined} */ (undefined) }),
  (/** @type {State} */ state) => state.work.document,
);

/**
 * First where the chain starts, and from then on the next move.
 * @param {State} state
 */
export function giveHint(state) {
  const { work } = state;
  if (standingOf(work).verdict === "solved") return;
  const answer = answerAt(work.root.standing, work);
  if (!answer) {
    state.message = { wording: (words) => words.puzzle.noHint, isError: true };
    return;
  }
  const isFirst = !hinted.of(state).starting;
  (isFirst ? returnToSolution : aimAlong)(state, answer.solution);
  hinted.set(state, { starting: answer.starting });
  noteAttempt(state, entryOf(work), { hints: FREE_HINTS + (isFirst ? 0 : state.work.played + 1) });
}
