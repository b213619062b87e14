// The tries and hints at a composed puzzle.
import { rememberEach } from "../../../../common/remember.js";
import { changeView } from "../../../core/doc.js";
import { nextStep, standingOf } from "../../../core/game.js";
import {
  finishedField,
  isSteeredAlong,
  nearestSolution,
  returnToSolution,
  steerAlong,
} from "../../../core/solution.js";
import { writeInner } from "../../../core/tree-text.js";
import { attemptAt, record } from "../attempts.js";
import { refuseHint, startOfChain } from "../hints.js";

/** @import { Standing } from "../../../../pkg/puyo.js" */
/** @import { State } from "./next.js" */
/** @import { Stream } from "./task.js" */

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

/** The cells of a solution's first link. */
const startAt = rememberEach((/** @type {Standing} */ _, /** @type {Stream} */ doc) => {
  const { rows } = doc;
  const solution = nearestSolution({ ...doc, played: 0 });
  return solution && startOfChain(rows, finishedField(rows, solution));
});

/** @type {(doc: Stream) => number[] | undefined} The cells that the first hint frames, once it has been taken. */
export const framedCells = (doc) => (doc.hints > 0 ? startAt(doc.root.standing, doc) : undefined);

/**
 * The first hint shows where the chain starts, and each later one the next move.
 * @param {State} state
 */
export function giveHint(state) {
  const { doc } = state;
  if (standingOf(doc).verdict === "solved" || isSteeredAlong(state)) return;
  const solution = nearestSolution(doc);
  if (!solution) return refuseHint(state);
  (doc.hints === 0 ? returnToSolution : steerAlong)(state, solution);
  changeView(state, { hints: 1 });
  // Seeing the frames again, as when the daily puzzle is opened anew, is no further hint.
  if (doc.hints > 0 || attemptOf(state).hints === 0) record(state, counted(doc), "hint");
}
