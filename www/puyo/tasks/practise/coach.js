// What the coach is asked, and what is done with its answers.
import { defineSwitch } from "../../../common/preferences.js";
import { defineSlice } from "../../../common/slice.js";
import { positionInSight } from "../../core/advice.js";
import { facts } from "../../core/analysis.js";
import { nextStep, standingOf } from "../../core/game.js";
import { comeToRest } from "../../core/playback.js";
import { drop } from "../../core/playing.js";
import { hand, steer, steeredTo } from "../../core/steering.js";
import { coachOptions, createAimMap, hasFiredChain } from "./aim.js";
import { markHelped } from "./results.js";

/** @import { PairStep, Suggestion } from "../../../pkg/puyo.js" */
/** @import { State } from "./games.js" */
/** @import { Practice } from "./task.js" */
/** @typedef {import("../../../common/jobs.js").Job<import("../../core/task.js").Tab<Practice>>} Job */

const MOVES_SHOWN = 3;
/** The coach sees this many steps at the end of the player's own queue, so that it can fire before the pairs run out. */
const ENDING_STEPS = 10;

export const alwaysAdvise = defineSwitch("puyo.coach", false);

/** @type {import("./aim.js").AimMap<Suggestion[]>} */
const answers = createAimMap();

const asking = defineSlice(
  () => ({ isAsked: false, hasFailed: false, showsOthers: false }),
  (/** @type {State} */ state) => standingOf(state.doc),
);
const thinking = defineSlice(() => ({ about: /** @type {Practice | undefined} */ (undefined) }));

/**
 * “Let it play” runs as playback, so anything that the player does to the game stops it.
 * @param {State} state
 */
export const isPlayingOn = ({ playback }) => playback.mode === "auto";

/** @param {Practice} doc */
export const hasPairInHand = (doc) => "pair" in (nextStep(doc) ?? {});

/** @param {State} state */
export function wantsAdvice(state) {
  const { hasFailed } = asking.of(state);
  const isAlways = alwaysAdvise.of(state) && !hasFiredChain(state.doc);
  return hasPairInHand(state.doc) && !hasFailed && (isAsked(state) || isAlways || isPlayingOn(state));
}

/**
 * Nothing while the coach thinks, and an empty list if no move can be survived.
 * @param {State} state
 */
export const adviceOf = (state) => (wantsAdvice(state) ? answers.get(state.doc) : undefined);

/** @param {State} state */
export const isAsked = (state) => asking.of(state).isAsked;

/**
 * Asks, or puts the answer away again.
 * @param {State} state
 */
export const askCoach = (state) => asking.set(state, { isAsked: !isAsked(state), hasFailed: false });

/** @param {State} state */
export const showsOthers = (state) => wantsAdvice(state) && asking.of(state).showsOthers;

/** @param {State} state */
export const toggleOthers = (state) => asking.set(state, { showsOthers: !showsOthers(state) });

/** @typedef {Pick<PairStep, "column" | "child">} Move */

/** @type {(state: State, move: Move) => boolean} */
const isSteeredTo = (state, { column, child }) =>
  hand.of(state).isSteered && column === steeredTo(state).column && child === steeredTo(state).child;

/**
 * The one that is marked on the field: the best, unless the player has turned to another.
 * @param {State} state
 */
export function markedAdvice(state) {
  const advice = adviceOf(state) ?? [];
  return (showsOthers(state) && advice.find((move) => isSteeredTo(state, move))) || advice.at(0);
}

/**
 * The first call steers the pair to the move, and a second drops it.
 * @type {(state: State, move: Move) => void}
 */
export const tryMove = (state, move) => (isSteeredTo(state, move) ? drop(state) : steer(state, move));

/** @type {(state: State, rank: number) => void} The rank counts from 0. */
export function tryAdvice(state, rank) {
  const move = adviceOf(state)?.[rank];
  if (move && rank > 0) asking.set(state, { showsOthers: true });
  if (move) tryMove(state, move);
}

/** @param {State} state */
export function togglePlayingOn(state) {
  const starts = !isPlayingOn(state) && nextStep(state.doc);
  comeToRest(state);
  asking.set(state, { hasFailed: false });
  if (starts) state.playback.mode = "auto";
}

/**
 * Makes the coach's next move once it has one, and goes on until it has fired its chain.
 * @param {State} state
 */
export function playOn(state) {
  const { doc } = state;
  const moves = answers.get(doc);
  if (hasPairInHand(doc) && !moves) {
    state.playback.mode = "auto";
    return;
  }
  if (moves?.length === 0) return asking.set(state, { isAsked: true });
  if (moves) steer(state, moves[0]);
  drop(state);
  const goesOn = state.doc.played > doc.played && nextStep(state.doc) && !hasFiredChain(state.doc);
  if (goesOn) state.playback.mode = "auto";
}

/**
 * A question is left to finish even if the player has moved on, since that is quicker than starting a new worker.
 * @type {Job}
 */
export const think = {
  input: (state) => thinking.of(state).about ?? (wantsAdvice(state) && !adviceOf(state) && state.doc),
  async run({ state, update, pool }, signal) {
    const { doc } = state;
    const { queue, played, deal } = doc;
    const steps = !deal && queue.length - played <= ENDING_STEPS ? ENDING_STEPS : facts().steps_in_sight;
    const [position, options] = [positionInSight(doc, steps), coachOptions(doc, played + steps)];
    thinking.set(state, { about: doc });
    update(markHelped);
    try {
      const moves = await pool.run("advise", { position, options }, { signal });
      answers.set(doc, moves.slice(0, MOVES_SHOWN));
    } catch (error) {
      if (signal.aborted) return;
      asking.set(state, { isAsked: false, hasFailed: true });
      if (isPlayingOn(state)) comeToRest(state);
      throw error;
    } finally {
      update(thinking.reset);
    }
  },
};
