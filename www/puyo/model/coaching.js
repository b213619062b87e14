// What the coach is asked, and what is done with its answers.
import { rememberLast } from "../../common/remember.js";
import { find_triggers } from "../engine.js";
import { aimOf, gameOf, nextStep } from "./analysis.js";
import { unplaced } from "./lines.js";
import { drop, replay, steer } from "./playing.js";
import { taskOf } from "./tasks.js";
import { open, undo } from "./undo.js";

/** @import { CoachOptions, Position, Step, Suggestion, Trigger } from "../../pkg/chainlab.js" */
/** @import { State, Work } from "./state.js" */
/** @typedef {{ position: Required<Pick<Position, "rows" | "queue">>, options: CoachOptions }} Question */

/** The pair in hand, and the two that NEXT shows. */
export const STEPS_IN_SIGHT = 3;
const MOVES_SHOWN = 3;

/** The longest chain that one pair could fire. */
const lastOffer = rememberLast(
  /** @type {(work: Work) => Trigger | undefined} */
  (work) => (taskOf(work) === "practise" && nextStep(work) ? find_triggers(gameOf(work).rows)[0] : undefined),
);

/** @param {State} state */
export const offerOf = ({ work, aids }) => (aids.offer ? lastOffer(work) : undefined);

/**
 * A deal's colors are no secret, and the coach is told them.
 * @param {Work} work
 * @returns {CoachOptions}
 */
export function coachOptions({ deal, queue }) {
  return deal ? { colors: [...new Set(queue.flatMap((step) => ("pair" in step ? [...step.pair] : [])))].join("") } : {};
}

/** What the coach would be asked now, as JSON, which also tells whether an answer still holds. */
export const questionOf = rememberLast((/** @type {Work} */ work) => {
  const step = taskOf(work) === "practise" && nextStep(work);
  if (!step || "nuisance" in step) return undefined;
  const queue = work.queue.slice(work.played, work.played + STEPS_IN_SIGHT).map(unplaced);
  return JSON.stringify({ position: { rows: gameOf(work).rows, queue }, options: coachOptions(work) });
});

/**
 * The question, if advice is wanted on it.
 * @param {State} state
 */
export function wantedAdvice({ work, aids, askedFor, playsOn }) {
  const question = questionOf(work);
  return aids.coach || playsOn === work || askedFor === question ? question : undefined;
}

/**
 * Nothing while the coach thinks, and an empty list if no move can be survived.
 * @param {State} state
 */
export const adviceOf = (state) =>
  state.advice && state.advice.question === wantedAdvice(state) ? state.advice.moves : undefined;

/**
 * @param {State} state
 * @param {string} question
 * @param {Suggestion[]} moves
 */
export function takeAdvice(state, question, moves) {
  state.advice = { question, moves: moves.slice(0, MOVES_SHOWN) };
}

/**
 * Asks, or puts the answer away again.
 * @param {State} state
 */
export function askCoach(state) {
  const question = questionOf(state.work);
  state.askedFor = state.askedFor === question ? undefined : question;
}

/**
 * The first call aims the pair, and a second drops it.
 * @param {State} state
 * @param {number} rank From 0.
 */
export function tryAdvice(state, rank) {
  const move = adviceOf(state)?.[rank];
  if (!move) return;
  const { column, child } = aimOf(state);
  if (state.aim && column === move.column && child === move.child) drop(state);
  else steer(state, { column: move.column, child: move.child });
}

/**
 * Any change that the coach did not make itself ends its play.
 * @param {State} state
 */
export function togglePlayingOn(state) {
  state.playsOn = state.playsOn === state.work || !nextStep(state.work) ? undefined : state.work;
}

/**
 * Makes the coach's next move, if it has one.
 * @param {State} state
 */
export function playOn(state) {
  const { work } = state;
  const best = adviceOf(state)?.[0];
  if (best) steer(state, { column: best.column, child: best.child });
  if (best || !questionOf(work)) drop(state);
  state.playsOn = state.work !== work && nextStep(state.work) ? state.work : undefined;
}

/**
 * The line has pairs that the game has not, so it plays as a document of its own.
 * @param {State} state
 * @param {Step[]} plan
 */
export function watchPlan(state, plan) {
  open(state, { rows: gameOf(state.work).rows, queue: plan, origin: { isPlan: true } });
  replay(state);
}

/** @param {State} state */
export function leavePlan(state) {
  const { document } = state.work;
  while (state.past.length > 0 && state.work.document === document) undo(state);
}
