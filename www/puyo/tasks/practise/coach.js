// What the coach is asked, and what is done with its answers.
import { definePart } from "../../../common/part.js";
import { defineSwitch } from "../../../common/preferences.js";
import { nextStep, STEPS_IN_SIGHT, standingOf } from "../../core/game.js";
import { comeToRest } from "../../core/playback.js";
import { aimOf, drop, hand, steer } from "../../core/playing.js";
import { amend } from "../../core/undo.js";
import { coachOptions, createAimMap, hasFiredChain } from "./aim.js";

/** @import { PairStep, Suggestion } from "../../../pkg/chainlab.js" */
/** @import { State } from "./games.js" */
/** @import { Practice } from "./work.js" */
/** @typedef {import("../../../common/jobs.js").Job<import("../../core/task.js").Tab<Practice>>} Job */

const MOVES_SHOWN = 3;
/** The end of the player's own queue is no secret, and a chain needs this long to be made ready for it. */
const ENDING_STEPS = 10;

export const alwaysAdvise = defineSwitch("puyo.coach", false);

/** @type {import("./aim.js").AimMap<Suggestion[]>} */
const answers = createAimMap();

const asking = definePart(
  () => ({ isAsked: false, hasFailed: false, showsOthers: false }),
  (/** @type {State} */ state) => standingOf(state.work),
);
const thinking = definePart(() => ({ about: /** @type {Practice | undefined} */ (undefined) }));

/** @param {State} state Its play is a playback, so whatever the player does to the game ends it. */
export const isPlayingOn = ({ playback }) => playback.sequel === playOn;

/** @param {Practice} work */
export const hasPairInHand = (work) => "pair" in (nextStep(work) ?? {});

/** @param {State} state */
export function wantsAdvice(state) {
  const { isAsked, hasFailed } = asking.of(state);
  const isAlways = alwaysAdvise.of(state) && !hasFiredChain(state.work);
  return hasPairInHand(state.work) && !hasFailed && (isAsked || isAlways || isPlayingOn(state));
}

/**
 * Nothing while the coach thinks, and an empty list if no move can be survived.
 * @param {State} state
 */
export const adviceOf = (state) => (wantsAdvice(state) ? answers.get(state.work) : undefined);

/**
 * Asks, or puts the answer away again.
 * @param {State} state
 */
export const askCoach = (state) => asking.set(state, { isAsked: !asking.of(state).isAsked, hasFailed: false });

/** @param {State} state */
export const showsOthers = (state) => wantsAdvice(state) && asking.of(state).showsOthers;

/** @param {State} state */
export const toggleOthers = (state) => asking.set(state, { showsOthers: !showsOthers(state) });

/** @typedef {Pick<PairStep, "column" | "child">} Move */

/** @type {(state: State, move: Move) => boolean} */
export const isAimedAt = (state, { column, child }) =>
  hand.of(state).isSteered && column === aimOf(state).column && child === aimOf(state).child;

/**
 * The one that is marked on the field: the best, unless the player has turned to another.
 * @param {State} state
 */
export function markedAdvice(state) {
  const advice = adviceOf(state) ?? [];
  return (showsOthers(state) && advice.find((move) => isAimedAt(state, move))) || advice.at(0);
}

/**
 * The first call aims the pair, and a second drops it.
 * @type {(state: State, move: Move) => void}
 */
export const tryMove = (state, { column, child }) =>
  isAimedAt(state, { column, child }) ? drop(state) : steer(state, { column, child });

/** @type {(state: State, rank: number) => void} The rank counts from 0. */
export function tryAdvice(state, rank) {
  const move = adviceOf(state)?.[rank];
  if (move && rank > 0) asking.set(state, { showsOthers: true });
  if (move) tryMove(state, move);
}

/** @param {State} state */
export function togglePlayingOn(state) {
  const starts = !isPlayingOn(state) && nextStep(state.work);
  comeToRest(state);
  asking.set(state, { hasFailed: false });
  if (starts) state.playback.sequel = playOn;
}

/**
 * Makes the coach's next move once it has one, and goes on until it has fired its chain.
 * @param {State} state
 */
function playOn(state) {
  const { work } = state;
  const { played } = work;
  const moves = answers.get(work);
  if (hasPairInHand(work) && !moves) {
    state.playback.sequel = playOn;
    return;
  }
  if (moves?.length === 0) return asking.set(state, { isAsked: true });
  if (!work.isHelped) amend(state, { isHelped: true });
  if (moves) steer(state, { column: moves[0].column, child: moves[0].child });
  drop(state);
  const goesOn = state.work.played > played && nextStep(state.work) && !hasFiredChain(state.work);
  if (goesOn) state.playback.sequel = playOn;
}

/**
 * An answer is quicker than a new worker, so a question that the player has moved on from is left to finish.
 * @type {Job}
 */
export const think = {
  subject: (state) => thinking.of(state).about ?? (wantsAdvice(state) && !adviceOf(state) && state.work),
  async run({ state, update, pool }, signal) {
    const { work } = state;
    const [{ queue, played, deal }, standing] = [work, standingOf(work)];
    const seen = played + (!deal && queue.length - played <= ENDING_STEPS ? ENDING_STEPS : STEPS_IN_SIGHT);
    const [position, options] = [{ rows: standing.rows, queue: queue.slice(played, seen) }, coachOptions(work, seen)];
    thinking.set(state, { about: work });
    try {
      const moves = await pool.run("advise", { position, options }, { signal });
      answers.set(work, moves.slice(0, MOVES_SHOWN));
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
