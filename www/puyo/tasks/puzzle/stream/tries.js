// The tries and hints at a composed puzzle.
import { rememberEach } from "../../../../common/remember.js";
import { play_position, solve_puzzle } from "../../../../pkg/puyo.js";
import { landed } from "../../../core/analysis.js";
import { changeView } from "../../../core/doc.js";
import { nextStep, standingOf } from "../../../core/game.js";
import { isSteeredAlong, returnToSolution, steerAlong } from "../../../core/solution.js";
import { writeInner } from "../../../core/tree-text.js";
import { attemptAt, record } from "../attempts.js";
import { refuseHint, startOfChain } from "../hints.js";

/** @import { Standing } from "../../../../pkg/puyo.js" */
/** @import { State } from "./next.js" */
/** @import { Stream } from "./task.js" */

/** Enough to solve any composed puzzle. It stops a hard puzzle from a URL freezing the page. */
const MOST_NODES = 5e6;

/** @type {(doc: Stream) => import("../attempts.js").Counted} */
const counted = ({ rows, queue, goal, level, daily, isReturning }) => ({
  name: writeInner({ rows, queue, goal }),
  level,
  setsLevel: !daily && !isReturning,
});

/** @param {State} state */
export const attemptOf = (state) => attemptAt(state, counted(state.doc).name);

/** @type {(state: State) => void} A try ends with its last move. One that is taken back before then does not count. */
export function recordTry(state) {
  const { doc } = state;
  if (!nextStep(doc)) record(state, counted(doc), standingOf(doc).verdict === "solved" ? "solve" : "miss");
}

/** The solution, and the cells of its first link. */
const answerAt = rememberEach((/** @type {Standing} */ _, /** @type {Stream} */ { rows, queue, goal }) => {
  const [solution] = solve_puzzle({ rows, queue, goal }, { max_solutions: 1, max_nodes: MOST_NODES }).solutions;
  if (!solution) return undefined;
  const before = play_position({ rows, queue: solution.slice(0, -1) }).rows;
  return { solution, starting: startOfChain(rows, landed(before, solution[solution.length - 1]).rows) };
});

/** @type {(doc: Stream) => number[] | undefined} The cells that the first hint frames, once it has been taken. */
export const framedCells = (doc) => (doc.hints > 0 ? answerAt(doc.root.standing, doc)?.starting : undefined);

/**
 * The first hint shows where the chain starts, and each later one the next move.
 * @param {State} state
 */
export function giveHint(state) {
  const { doc } = state;
  if (standingOf(doc).verdict === "solved" || isSteeredAlong(state)) return;
  const answer = answerAt(doc.root.standing, doc);
  if (!answer) return refuseHint(state);
  (doc.hints === 0 ? returnToSolution : steerAlong)(state, answer.solution);
  changeView(state, { hints: 1 });
  // Seeing the frames again, as when the daily puzzle is opened anew, is no further hint.
  if (doc.hints > 0 || attemptOf(state).hints === 0) record(state, counted(doc), "hint");
}
