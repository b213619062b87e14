// What the coach is asked, and what is done with its answers.
import { definePart } from "../../../common/part.js";
import { defineSwitch } from "../../../common/preferences.js";
import { chainOf, landed, triggersOf } from "../../core/analysis.js";
import { nextStep, STEPS_IN_SIGHT, standingOf } from "../../core/game.js";
import { comeToRest, isOver } from "../../core/playback.js";
import { aimOf, drop, hand, steer } from "../../core/playing.js";
import { EMPTY, letterAt } from "../../core/rows.js";

/** @import { AddedPuyo, CoachOptions, PageStanding, Step, Suggestion } from "../../../pkg/chainlab.js" */
/** @import { Scene } from "../../core/scene.js" */
/** @import { State } from "./games.js" */
/** @import { Practice } from "./work.js" */
/** @typedef {import("../../../common/jobs.js").Job<import("../../core/task.js").Tab<Practice>>} Job */

const MOVES_SHOWN = 3;
/** A shorter chain only tidies the field. */
const LINKS_THAT_END_PLAY = 5;

export const alwaysAdvise = defineSwitch("puyo.coach", false);
export const showOffer = defineSwitch("puyo.offer", true);

/** @type {WeakMap<PageStanding, Suggestion[]>} */
const answers = new WeakMap();

const asking = definePart(
  () => ({ isAsked: false, hasFailed: false }),
  (/** @type {State} */ state) => standingOf(state.work),
);
const thinking = definePart(() => ({ about: /** @type {PageStanding | undefined} */ (undefined) }));

/** @param {State} state Its play is a playback, so whatever the player does to the game ends it. */
export const isPlayingOn = ({ playback }) => playback.sequel === playOn;

/** @param {Practice} work */
export const hasPairInHand = (work) => "pair" in (nextStep(work) ?? {});

/** @param {State} state */
export const isOfferShown = (state) => showOffer.of(state) && !state.work.hidesOffer;

/**
 * The longest chain that one pair could fire.
 * @param {State} state
 */
export const offerOf = (state) =>
  isOfferShown(state) && nextStep(state.work) ? triggersOf(standingOf(state.work).rows).at(0) : undefined;

/**
 * A deal's colors are no secret, and the coach is told them.
 * @type {(work: Practice) => CoachOptions}
 */
export const coachOptions = ({ deal, queue }) =>
  deal ? { colors: [...new Set(queue.flatMap((step) => ("pair" in step ? [...step.pair] : [])))].join("") } : {};

/** @param {State} state */
export function wantsAdvice(state) {
  const { isAsked, hasFailed } = asking.of(state);
  return hasPairInHand(state.work) && !hasFailed && (isAsked || alwaysAdvise.of(state) || isPlayingOn(state));
}

/**
 * Nothing while the coach thinks, and an empty list if no move can be survived.
 * @param {State} state
 */
export const adviceOf = (state) => (wantsAdvice(state) ? answers.get(standingOf(state.work)) : undefined);

/**
 * Asks, or puts the answer away again.
 * @param {State} state
 */
export const askCoach = (state) => asking.set(state, { isAsked: !asking.of(state).isAsked, hasFailed: false });

/** @type {(state: State, move: Suggestion) => boolean} */
export const isAimedAt = (state, { column, child }) => column === aimOf(state).column && child === aimOf(state).child;

/**
 * The first call aims the pair, and a second drops it.
 * @param {State} state
 * @param {number} rank From 0.
 */
export function tryAdvice(state, rank) {
  const move = adviceOf(state)?.[rank];
  if (move && hand.of(state).isSteered && isAimedAt(state, move)) drop(state);
  else if (move) steer(state, { column: move.column, child: move.child });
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
  const moves = answers.get(standingOf(work));
  if (hasPairInHand(work) && !moves) {
    state.playback.sequel = playOn;
    return;
  }
  if (moves?.length === 0) return asking.set(state, { isAsked: true });
  if (moves) steer(state, { column: moves[0].column, child: moves[0].child });
  drop(state);
  const goesOn = state.work !== work && nextStep(state.work) && standingOf(state.work).chains < LINKS_THAT_END_PLAY;
  if (goesOn) state.playback.sequel = playOn;
}

/**
 * Adds the coach's moves and the chain on offer. A cell has room for one move, so a lesser move gives way to a better.
 * @type {(state: State, scene: Scene) => Scene}
 */
export function withAids(state, scene) {
  const step = isOver(state) && nextStep(state.work);
  if (!step || "nuisance" in step) return scene;
  const { rows } = standingOf(state.work);
  /** @type {NonNullable<Scene["marks"]>} */
  const marks = [];
  /** @type {(drop: Step | AddedPuyo[], rank?: number) => string[]} */
  function mark(drop, rank) {
    const { rows: after, cells } = landed(rows, drop);
    const isFree = !rank || !marks.some(({ cell }) => cells.includes(cell));
    if (isFree) marks.push(...cells.map((cell) => ({ cell, letter: letterAt(after, cell), rank })));
    return after;
  }
  for (const [index, { column, child }] of (adviceOf(state) ?? []).entries())
    mark({ ...step, column, child }, index + 1);
  const offer = offerOf(state);
  const fates = offer && chainOf(mark(offer.added)).frames[0].fates;
  return { ...scene, marks, fates: fates?.map((link, cell) => (letterAt(rows, cell) === EMPTY ? 0 : link)) };
}

/**
 * An answer is quicker than a new worker, so a question that the player has moved on from is left to finish.
 * @type {Job}
 */
export const think = {
  subject: (state) => thinking.of(state).about ?? (wantsAdvice(state) && !adviceOf(state) && standingOf(state.work)),
  async run({ state, update, pool }, signal) {
    const { queue, played } = state.work;
    const standing = standingOf(state.work);
    const position = { rows: standing.rows, queue: queue.slice(played, played + STEPS_IN_SIGHT) };
    thinking.set(state, { about: standing });
    try {
      const moves = await pool.run("advise", { position, options: coachOptions(state.work) }, { signal });
      answers.set(standing, moves.slice(0, MOVES_SHOWN));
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
