// Whether a stage of a lesson was passed, and what comes after it.
import { rememberEach } from "../../../common/remember.js";
import { defineSlice } from "../../../common/slice.js";
import { play_position } from "../../../pkg/puyo.js";
import { randomPattern } from "../../core/deal.js";
import { open, openData } from "../../core/doc.js";
import { nextStep, standingOf } from "../../core/game.js";
import { isOver } from "../../core/playback.js";
import { drop } from "../../core/playing.js";
import { notePlay, readProgress, union } from "../../core/progress.js";
import { movesAlong, solutionsAfter } from "../../core/solution.js";
import { NOTHING } from "../../core/state.js";
import { isHit } from "./attack.js";
import { LESSONS } from "./lessons.js";
import { LESSON_NAMES, lessonAt, solutionOf, stageAt } from "./task.js";

/** @import { Lesson, StageId } from "./task.js" */
/** @typedef {import("../../core/task.js").Tab<Lesson>} Tab */
/** @typedef {Tab["state"]} State */

const isHopeless = rememberEach(
  (/** @type {object} */ _, /** @type {Lesson} */ doc) => solutionsAfter(doc, doc.played).solutions.length === 0,
);

/**
 * In a set position, a pop that puts the goal out of reach ends the try. With real pairs, play goes on.
 * @param {Lesson} doc
 */
const hasPoppedEarly = (doc) => !stageAt(doc).pattern && standingOf(doc).chains > 0 && isHopeless(standingOf(doc), doc);

/**
 * Nothing while there is still a pair to play.
 * @type {(doc: Lesson) => "passed" | "failed" | undefined}
 */
function verdictOf(doc) {
  if (isHit(doc)) return "failed";
  if (standingOf(doc).verdict === "solved") return "passed";
  if (doc.goal) return nextStep(doc) && !hasPoppedEarly(doc) ? undefined : "failed";
  if (movesAlong(doc, solutionOf(stageAt(doc))) < doc.played) return "failed";
  return nextStep(doc) ? undefined : "passed";
}

/**
 * Gives nothing while the last chain is still popping.
 * @param {State} state
 */
export const outcomeOf = (state) => (isOver(state) ? verdictOf(state.doc) : undefined);

/** @param {StageId} id */
const endsLesson = ({ lesson, stage }) => stage + 1 === LESSONS[lesson].length;

/** @type {(id: StageId) => StageId | undefined} */
export function stageAfter(id) {
  const lesson = endsLesson(id) ? LESSON_NAMES[LESSON_NAMES.indexOf(id.lesson) + 1] : id.lesson;
  return lesson && { lesson, stage: endsLesson(id) ? 0 : id.stage + 1 };
}

/** @type {(state: State, id: StageId) => void} */
export const openStage = (state, id) => open(state, lessonAt(id));

/**
 * After the last lesson comes a game of one's own, with the aim that it taught.
 * @param {State} state
 */
export function goOn(state) {
  if (verdictOf(state.doc) !== "passed") return;
  const next = stageAfter(state.doc);
  if (next) openStage(state, next);
  else
    openData(state, {
      ...NOTHING,
      parameters: { task: "practise", pattern: String(randomPattern().pattern), aim: "10", form: "gtr" },
    });
}

/** The last wrong count, and whether the chain is longer. */
export const counting = defineSlice(
  () => ({ wrong: 0, isLonger: false }),
  (/** @type {State} */ state) => state.doc,
);

/**
 * The pair drops only for the right count, so a wrong guess does not reveal the answer.
 * @type {(state: State, count: number) => void}
 */
export function guessLinks(state, count) {
  const { rows, played } = state.doc;
  if (played > 0) return;
  const [{ chains }] = play_position({ rows, queue: solutionOf(stageAt(state.doc)) }).moves;
  if (count === chains) drop(state);
  else counting.set(state, { wrong: count, isLonger: chains > count });
}

/** @param {State} state */
export function recordIfPassed(state) {
  const { doc } = state;
  if (verdictOf(doc) !== "passed") return;
  notePlay(state, endsLesson(doc) ? { lessons: union(readProgress(state).lessons, [doc.lesson]) } : {});
}
