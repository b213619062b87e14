// What the engine says of the state. Answers are remembered, so views may ask freely and compare by identity.
import { rememberLast } from "../../common/remember.js";
import {
  count_chains,
  find_triggers,
  page_landing,
  page_placements,
  page_splits,
  page_timeline,
  page_total,
  play_position,
} from "../engine.js";
import { facts } from "./facts.js";
import { onFloor } from "./rows.js";
import { positionOf } from "./state.js";

/** @import { PageTimeline, Step, Trigger } from "../../pkg/chainlab.js" */
/** @import { Aim, State, Work } from "./state.js" */

/** The deepest trigger search that is quick enough to run on every edit. */
export const INSTANT_DEPTH = 2;

/** @type {Trigger[]} */
const NO_TRIGGERS = [];

/**
 * @param {Work} work
 * @param {number} steps
 */
const playSteps = (work, steps) =>
  play_position({ ...positionOf(work), queue: work.queue.slice(0, steps) }, { all_clear_bonus: !work.goal });

/** Every move of the line being followed, those still ahead too. */
export const movesOf = rememberLast((/** @type {Work} */ work) => playSteps(work, work.queue.length).moves);

/** @param {Work} work */
export const splitsOf = (work) => page_splits({ rows: work.rows, queue: work.queue.slice(0, work.played) });

/** The game as far as it has been played. */
export const gameOf = rememberLast((/** @type {Work} */ work) => playSteps(work, work.played));

/** The count towards a goal "in total", or null for any other. */
export const totalOf = (/** @type {Work} */ work) =>
  page_total({ ...positionOf(work), queue: work.queue.slice(0, work.played) });

/** @param {Work} work */
export const answerSolves = (work) => play_position({ ...positionOf(work), queue: work.answer }).verdict === "solved";

/** The two counts of a field with floating puyo, if they differ. */
export const readingsOf = rememberLast((/** @type {string[]} */ rows) => {
  const [dropped, asGiven] = [true, false].map((drop_first) => count_chains(rows, { drop_first }));
  return dropped === asGiven ? undefined : { dropped, asGiven };
});

/** The chain on show: the field's own in edit mode, and the last move's in play mode. */
export const timelineOf = rememberLast(
  /** @type {(work: Work) => PageTimeline} */
  (work) => {
    if (work.mode === "edit") {
      if (work.guess) return page_timeline(page_landing(work.rows, [work.guess]).rows);
      return page_timeline(work.rows, { drop_first: !(work.isAsGiven && readingsOf(work.rows)) });
    }
    if (work.played > 0) {
      return page_timeline(page_landing(playSteps(work, work.played - 1).rows, work.queue[work.played - 1]).rows);
    }
    const still = page_timeline(onFloor([]));
    return { ...still, frames: [{ ...still.frames[0], rows: gameOf(work).rows }] };
  },
);

const instantTriggers = rememberLast((/** @type {string[]} */ rows, /** @type {number} */ depth) =>
  find_triggers(rows, { max_added: depth }),
);

/** @param {Work} work */
export const wantsTriggers = (work) =>
  work.mode === "edit" && !work.exercise && timelineOf(work).chains === 0 && !readingsOf(work.rows);

/**
 * Whether the triggers on show are only the instant ones, with the worker's still to come.
 * @param {State} state
 */
export function awaitsDeepTriggers({ work, triggerDepth, deepTriggers }) {
  const isAnswered = deepTriggers?.rows === work.rows && deepTriggers.depth === triggerDepth;
  return wantsTriggers(work) && triggerDepth > INSTANT_DEPTH && !isAnswered;
}

/** @param {State} state */
export function triggersOf(state) {
  const { work, triggerDepth, deepTriggers } = state;
  if (!wantsTriggers(work)) return NO_TRIGGERS;
  if (deepTriggers && triggerDepth > INSTANT_DEPTH && !awaitsDeepTriggers(state)) return deepTriggers.found;
  return instantTriggers(work.rows, Math.min(triggerDepth, INSTANT_DEPTH));
}

/**
 * The trigger that is shown as ghosts. They stand on a field at rest, so floating puyo must have fallen.
 * @param {State} state
 * @returns {Trigger | undefined}
 */
export function shownTrigger(state) {
  const isShown = state.showsGhosts && Math.ceil(state.time) === timelineOf(state.work).frames.length - 1;
  return isShown ? triggersOf(state)[state.chosenTrigger] : undefined;
}

/**
 * The step in hand, unless the game is over.
 * @param {Work} work
 * @returns {Step | undefined}
 */
export function nextStep(work) {
  return work.mode === "play" && gameOf(work).verdict === "unsolved" ? work.queue[work.played] : undefined;
}

/**
 * Where the pair in hand points: where it was steered, or else where it appears.
 * @param {State} state
 * @returns {Aim}
 */
export const aimOf = ({ aim }) => aim ?? { column: facts().spawn_column, child: "up" };

/**
 * Gives nothing for an aim that is off the field.
 * @param {Work} work
 * @param {Aim} aim
 */
export function placementOf(work, aim) {
  return page_placements(gameOf(work).rows).find(({ column, child }) => column === aim.column && child === aim.child);
}
