// What play mode does to the state.
import { aimOf, nextStep, placementOf } from "./analysis.js";
import { dealtQueue, randomSeed, USUAL_COLORS } from "./deal.js";
import { isPlaced, unplaced } from "./state.js";
import { amend, comeToRest, commit, replace, takeStep } from "./undo.js";

/** @import { Direction, Step } from "../../pkg/chainlab.js" */
/** @import { Aim, State, Work } from "./state.js" */

/** @type {Direction[]} */
const CLOCKWISE = ["up", "right", "down", "left"];
const REPLAY_MILLISECONDS = 650;

/**
 * The queue that starts with these moves and has no placement after them. A random one grows, except in a puzzle.
 * @param {Work} work
 * @param {Step[]} moves
 */
function queueWith({ queue, deal, goal }, moves) {
  const steps = deal && !goal ? dealtQueue(deal, moves.length) : queue;
  return [...moves, ...steps.slice(moves.length).map(unplaced)];
}

/**
 * Play deals random pairs when there are none, and puts them away if none was played. The deal stays, for next time.
 * @param {State} state
 * @param {Work["mode"]} mode
 */
export function chooseMode(state, mode) {
  const { queue, deal, goal } = state.work;
  if (mode === "play" && queue.length === 0) {
    const fresh = deal ?? { seed: randomSeed(), colors: USUAL_COLORS };
    amend(state, { mode, deal: fresh, queue: dealtQueue(fresh, 0) });
  } else if (mode === "edit" && deal && !goal && !queue.some(isPlaced)) {
    amend(state, { mode, queue: [] });
  } else amend(state, { mode });
}

/**
 * @param {State} state
 * @param {{ colors: number, seed?: number }} request
 */
export function dealPairs(state, { colors, seed = randomSeed() }) {
  const deal = { seed, colors };
  const { queue, deal: old } = state.work;
  const change = queue.some(isPlaced) || (!old && queue.length > 0) ? replace : commit;
  change(state, { deal, queue: dealtQueue(deal, 0), played: 0, answer: undefined });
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
 * Plays the step in hand. A move that follows the recorded one keeps the moves after it.
 * @param {State} state
 */
export function drop(state) {
  const { work } = state;
  const step = nextStep(work);
  if (!step) return;
  const aim = aimOf(state);
  const played = work.played + 1;
  if ("pair" in step && !placementOf(work, aim)?.reachable) {
    state.message = { wording: (words) => words.puyo.messages.outOfReach, isError: true };
    return;
  }
  if ("nuisance" in step || (step.column === aim.column && step.child === aim.child)) takeStep(state, { played });
  else commit(state, { queue: queueWith(work, [...work.queue.slice(0, work.played), { ...step, ...aim }]), played });
  state.time = 0;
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
  if (moves) commit(state, { queue: queueWith(state.work, moves) });
  amend(state, { played: 0 });
  state.replayWait = REPLAY_MILLISECONDS;
}
