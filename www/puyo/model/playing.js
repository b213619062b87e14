// What play mode does to the state.
import { page_random_queue } from "../engine.js";
import { aimOf, nextStep, placementOf } from "./analysis.js";
import { facts } from "./facts.js";
import { amend, comeToRest, commit } from "./history.js";

/** @import { Direction, Step } from "../../pkg/chainlab.js" */
/** @import { Aim, Deal, State, Work } from "./state.js" */

/** @type {Direction[]} */
const CLOCKWISE = ["up", "right", "down", "left"];
export const USUAL_COLORS = 4;
const DEALT_AHEAD = 24;
const REPLAY_MILLISECONDS = 650;

/** A seed short enough to read out. */
export const randomSeed = () => Math.floor(Math.random() * 1e6);

/**
 * @param {Step} step
 * @returns {Step}
 */
export const unplaced = (step) => ("pair" in step ? { pair: step.pair } : step);

/**
 * @param {Deal} deal
 * @param {number} played
 */
const dealtQueue = ({ seed, colors }, played) =>
  page_random_queue(seed, colors, Math.min(played + DEALT_AHEAD, facts().limits.steps));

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
 * Play deals random pairs when there are none, and takes them back if none was played.
 * @param {State} state
 * @param {Work["mode"]} mode
 */
export function chooseMode(state, mode) {
  const { queue, deal, goal } = state.work;
  if (mode === "play" && queue.length === 0) {
    const fresh = { seed: randomSeed(), colors: USUAL_COLORS };
    amend(state, { mode, deal: fresh, queue: dealtQueue(fresh, 0) });
  } else if (mode === "edit" && deal && !goal && !("column" in queue[0])) {
    amend(state, { mode, deal: undefined, queue: [] });
  } else amend(state, { mode });
}

/**
 * @param {State} state
 * @param {{ colors: number, seed?: number }} request
 */
export function dealPairs(state, { colors, seed = randomSeed() }) {
  const deal = { seed, colors };
  commit(state, { deal, queue: dealtQueue(deal, 0) });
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
  if ("nuisance" in step || (step.column === aim.column && step.child === aim.child)) amend(state, { played });
  else commit(state, { queue: queueWith(work, [...work.queue.slice(0, work.played), { ...step, ...aim }]), played });
  state.time = 0;
}

/** @param {Work} work */
export function hasRecordedMove(work) {
  const step = nextStep(work);
  return step !== undefined && ("nuisance" in step || step.column !== undefined);
}

/** @param {State} state */
export function nextMove(state) {
  state.aim = state.replayWait = undefined;
  if (hasRecordedMove(state.work)) drop(state);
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
