import { words } from "../../../common/language.js";
import { chainInReach, withAdvice } from "../../core/advice.js";
import { facts, landed } from "../../core/analysis.js";
import { nextStep, standingOf } from "../../core/game.js";
import { goToMove, startAgain } from "../../core/moves.js";
import { isOver } from "../../core/playback.js";
import { steer, withStepInHand } from "../../core/playing.js";
import { letterAt } from "../../core/rows.js";
import { guidedControls, steerAlong } from "../../core/solution.js";
import { fieldShare, startShare } from "../../exchange/sharing.js";
import { adviceOf, hasCoach, reachOf, think } from "./coach.js";
import { goOn, guessLinks, keepProgress, outcomeOf } from "./course.js";
import { COUNTS, lessonView } from "./view.js";
import { setupAt, solutionOf, stageAt } from "./work.js";

/** @import { Scene } from "../../core/scene.js" */
/** @import { State } from "./course.js" */

/**
 * A stage with a goal starts again. One with outlined cells takes back only the last pair.
 * @param {State} state
 */
function tryAgain(state) {
  if (outcomeOf(state) !== "failed") return;
  if (state.work.goal) startAgain(state);
  else goToMove(state, state.work.played - 1);
}

/** @param {State} state */
function showMove(state) {
  const { work } = state;
  const [stage, [advice] = []] = [stageAt(work), adviceOf(work)];
  if (advice) steer(state, { column: advice.column, child: advice.child });
  else if (stage.moves && !stage.counts && outcomeOf(state) !== "passed") steerAlong(state, solutionOf(stage));
}

const controls = guidedControls({
  // Where links are to be counted, the pair cannot be steered.
  isStopped: (/** @type {State} */ state) => stageAt(state.work).counts || outcomeOf(state) === "failed",
  isSolved: (state) => outcomeOf(state) === "passed",
  tryAgain,
  hint: showMove,
  next: goOn,
});

/** @type {(state: State, move: number) => Scene["needed"]} */
function outlineOf({ work }, move) {
  const before = standingOf(work, work.played - move).rows;
  const { rows, cells } = landed(before, solutionOf(stageAt(work))[move]);
  return cells.map((cell) => ({ cell, letter: "", color: letterAt(rows, cell) }));
}

/** @type {(state: State, plain: Scene) => Scene} */
function decorate(state, plain) {
  const { work } = state;
  const isOutlined = !work.goal && !stageAt(work).counts;
  // The groups of three that a remark names stay outlined.
  if (outcomeOf(state) === "failed")
    return isOutlined ? { ...plain, stalled: [], needed: outlineOf(state, work.played - 1) } : plain;
  const scene = withStepInHand(state, plain);
  if (!isOver(state) || !nextStep(work)) return scene;
  if (isOutlined) return { ...scene, needed: outlineOf(state, work.played) };
  if (!hasCoach(work)) return scene;
  const [{ fates }, [advice] = []] = [chainInReach(standingOf(work).rows, reachOf(work).trigger), adviceOf(work)];
  return advice ? withAdvice(work, { ...scene, fates }, advice.plan[0]) : { ...scene, fates };
}

/** @type {import("../../core/task.js").Task<import("./work.js").Lesson>} */
export default {
  ...controls,
  otherKey(press) {
    const count = COUNTS.find((count) => String(count) === press.key);
    if (!count) return controls.otherKey(press);
    return { change: (state) => stageAt(state.work).counts && guessLinks(state, count) };
  },
  jobs: [keepProgress, think],
  decorate,

  shares(state) {
    const setup = setupAt(state.work);
    const { picture } = startShare({ ...setup, queue: setup.queue.slice(0, facts().steps_in_sight) });
    const { mode: _, ...view } = setup.parameters;
    const reveals = () => words.learn.shared;
    return [{ scope: "lesson", setup: { ...setup, parameters: {}, view }, picture, reveals }, fieldShare(state)];
  },

  view: lessonView,
};
