// What play mode does to the state.
import { aimOf, nextStep, placementOf } from "./analysis.js";
import { dealtQueue, randomPattern } from "./deal.js";
import { CLOCKWISE, isPlaced, letterOf, lineOf } from "./lines.js";
import { amend, comeToRest } from "./undo.js";
import { follow } from "./variations.js";

/** @import { Step } from "../../pkg/chainlab.js" */
/** @import { Aim, State, Work } from "./state.js" */

const REPLAY_MILLISECONDS = 650;

/**
 * Play deals a pattern when there are none, and puts them away if none was played. The deal stays, for next time.
 * @param {State} state
 * @param {Work["mode"]} mode
 */
export function chooseMode(state, mode) {
  const { queue, deal, goal } = state.work;
  const view = { mode, awaitsGoal: undefined };
  if (mode === "play" && queue.length === 0) {
    const fresh = deal ?? randomPattern(state.opening);
    amend(state, { ...view, deal: fresh, queue: dealtQueue(fresh, 0) });
  } else if (mode === "edit" && deal && !goal && !queue.some(isPlaced)) {
    amend(state, { ...view, queue: [] });
  } else amend(state, view);
}

/**
 * Steers the pair in hand, nudging it off a wall, and ends any chain still on show.
 * @param {State} state
 * @param {Partial<Aim>} changes
 */
export function steer(state, changes) {
  const { column, child } = { ...aimOf(state), ...changes };
  const aims = [column, column - 1, column + 1].map((nudged) => ({ column: nudged, child }));
  comeToRest(state);
  state.aim = aims.find((aim) => placementOf(state.work, aim));
}

/**
 * @param {State} state
 * @param {number} columns
 */
export const movePair = (state, columns) => steer(state, { column: aimOf(state).column + columns });

/**
 * @param {State} state
 * @param {number} quarterTurns Clockwise.
 */
export function turnPair(state, quarterTurns) {
  steer(state, { child: CLOCKWISE.at((CLOCKWISE.indexOf(aimOf(state).child) + quarterTurns) % 4) });
}

/**
 * Plays the step in hand. A move that has not been tried here starts a variation.
 * @param {State} state
 */
export function drop(state) {
  const { work } = state;
  const step = nextStep(work);
  if (!step) return;
  const aim = aimOf(state);
  if ("pair" in step && !placementOf(work, aim)?.reachable) {
    state.message = { wording: (words) => words.puyo.messages.outOfReach, isError: true };
    return;
  }
  const steps = [...work.queue.slice(0, work.played), "pair" in step ? { ...step, ...aim } : step];
  if (follow(state, steps.map(letterOf).join(""))) state.time = 0;
}

/** @param {Work} work */
export function hasRecordedMove(work) {
  const step = nextStep(work);
  return step !== undefined && ("nuisance" in step || isPlaced(step));
}

/** @param {State} state */
export function nextMove(state) {
  state.aim = state.replayWait = undefined;
  if (!hasRecordedMove(state.work)) return;
  amend(state, { played: state.work.played + 1 });
  state.time = 0;
}

/** @param {State} state */
export const previousMove = (state) => amend(state, { played: Math.max(state.work.played - 1, 0) });

/** @param {State} state */
export function replayNextMove(state) {
  const { played } = state.work;
  nextMove(state);
  if (state.work.played > played && hasRecordedMove(state.work)) state.replayWait = REPLAY_MILLISECONDS;
}

/**
 * Plays the recorded moves from the start.
 * @param {State} state
 * @param {Step[]} [moves] To record first.
 */
export function replay(state, moves) {
  if (moves && !follow(state, lineOf(moves), 0)) return;
  amend(state, { played: 0 });
  state.replayWait = REPLAY_MILLISECONDS;
}
