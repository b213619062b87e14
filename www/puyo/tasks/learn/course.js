// Whether a stage of a lesson was passed, and what comes after it.
import { definePart } from "../../../common/part.js";
import { play_position } from "../../../pkg/puyo.js";
import { nextStep, standingOf } from "../../core/game.js";
import { isOver } from "../../core/playback.js";
import { drop } from "../../core/playing.js";
import { notePlay, readProgress, union } from "../../core/progress.js";
import { movesAlong } from "../../core/solution.js";
import { chooseTask } from "../../core/switching.js";
import { openSetup } from "../../core/undo.js";
import { LESSONS } from "./lessons.js";
import { LESSON_NAMES, setupAt, solutionOf, stageAt } from "./work.js";

/** @import { Lesson, Place } from "./work.js" */
/** @typedef {import("../../core/task.js").Tab<Lesson>} Tab */
/** @typedef {Tab["state"]} State */

/**
 * In a set position only the last pair may pop anything. With real pairs, play goes on.
 * @param {Lesson} work
 */
export const hasPoppedEarly = (work) =>
  !stageAt(work).pattern && standingOf(work).chains > 0 && Boolean(nextStep(work));

/**
 * Nothing while there is still a pair to play.
 * @type {(work: Lesson) => "passed" | "failed" | undefined}
 */
function verdictOf(work) {
  if (standingOf(work).verdict === "solved") return "passed";
  if (work.goal) return nextStep(work) && !hasPoppedEarly(work) ? undefined : "failed";
  if (movesAlong(work, solutionOf(stageAt(work))) < work.played) return "failed";
  return nextStep(work) ? undefined : "passed";
}

/**
 * Gives nothing while the last chain is still popping.
 * @param {State} state
 */
export const outcomeOf = (state) => (isOver(state) ? verdictOf(state.work) : undefined);

/** @param {Place} place */
const endsLesson = ({ lesson, stage }) => stage + 1 === LESSONS[lesson].length;

/** @type {(place: Place) => Place | undefined} */
export function placeAfter(place) {
  const lesson = endsLesson(place) ? LESSON_NAMES[LESSON_NAMES.indexOf(place.lesson) + 1] : place.lesson;
  return lesson && { lesson, stage: endsLesson(place) ? 0 : place.stage + 1 };
}

/** @type {(state: State, place: Place) => void} */
export const openStage = (state, place) => openSetup(state, setupAt(place));

/**
 * After the last lesson come the puzzles.
 * @param {State} state
 */
export function goOn(state) {
  if (verdictOf(state.work) !== "passed") return;
  const next = placeAfter(state.work);
  if (next) openStage(state, next);
  else chooseTask(state, "puzzle");
}

/** The last wrong count, and whether the chain is longer. */
export const counting = definePart(
  () => ({ wrong: 0, isLonger: false }),
  (/** @type {State} */ state) => state.work,
);

/**
 * The pair drops only for the right count, so a wrong guess does not reveal the answer.
 * @type {(state: State, count: number) => void}
 */
export function guessLinks(state, count) {
  const { rows, played } = state.work;
  if (played > 0) return;
  const [{ chains }] = play_position({ rows, queue: solutionOf(stageAt(state.work)) }).moves;
  if (count === chains) drop(state);
  else counting.set(state, { wrong: count, isLonger: chains > count });
}

/** @type {import("../../../common/jobs.js").Job<Tab>} */
export const keepProgress = {
  subject: ({ work }) => verdictOf(work) === "passed" && work.document,
  run({ state, update }) {
    const { work } = state;
    update(notePlay, endsLesson(work) ? { lessons: union(readProgress(state).lessons, [work.lesson]) } : {});
  },
};
