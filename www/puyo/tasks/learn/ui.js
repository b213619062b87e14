import { words } from "../../../common/language.js";
import { chainInReach, withAdvice } from "../../core/advice.js";
import { facts, landed } from "../../core/analysis.js";
import { nextStep, standingOf } from "../../core/game.js";
import { goToMove, startAgain } from "../../core/moves.js";
import { isOver } from "../../core/playback.js";
import { withStepInHand } from "../../core/playing.js";
import { letterAt } from "../../core/rows.js";
import { guidedControls, steerAlong } from "../../core/solution.js";
import { steer } from "../../core/steering.js";
import { fieldShare, startShare } from "../../exchange/sharing.js";
import { aftermathOf, isHit } from "./attack.js";
import { adviceOf, hasCoach, reachOf, think } from "./coach.js";
import { goOn, guessLinks, outcomeOf, recordIfPassed } from "./course.js";
import { solutionOf, stageAt, stageData } from "./task.js";
import { COUNTS, lessonView } from "./view.js";

/** @import { Scene } from "../../core/scene.js" */
/** @import { State } from "./course.js" */

/**
 * A stage with a goal starts again. One with outlined cells takes back only the last pair.
 * @param {State} state
 */
function tryAgain(state) {
  if (outcomeOf(state) !== "failed") return;
  if (state.doc.goal) startAgain(state);
  else goToMove(state, state.doc.played - 1);
}

/** @param {State} state */
function showMove(state) {
  const { doc } = state;
  const [stage, [advice] = []] = [stageAt(doc), adviceOf(doc)];
  if (advice) steer(state, { column: advice.column, child: advice.child });
  else if (stage.moves && !stage.counts && outcomeOf(state) !== "passed") steerAlong(state, solutionOf(stage));
}

const controls = guidedControls({
  // Where links are to be counted, the pair cannot be steered. A whole game is too much to lose to a stray arrow key.
  isStopped: (/** @type {State} */ state) =>
    stageAt(state.doc).counts || (outcomeOf(state) === "failed" && !stageAt(state.doc).pattern),
  isSolved: (state) => outcomeOf(state) === "passed",
  tryAgain,
  hint: showMove,
  next: goOn,
});

/** @type {(state: State, move: number) => Scene["needed"]} */
function outlineOf({ doc }, move) {
  const before = standingOf(doc, doc.played - move).rows;
  const { rows, cells } = landed(before, solutionOf(stageAt(doc))[move]);
  return cells.map((cell) => ({ cell, letter: "", color: letterAt(rows, cell) }));
}

/** @type {(state: State, plain: Scene) => Scene} */
function decorate(state, plain) {
  const { doc } = state;
  const isOutlined = !doc.goal && !stageAt(doc).counts;
  if (isOver(state) && isHit(doc)) return { rows: aftermathOf(doc)?.sides[0].rows ?? plain.rows };
  // The groups of three that a remark names stay outlined.
  if (outcomeOf(state) === "failed")
    return isOutlined ? { ...plain, stalled: [], needed: outlineOf(state, doc.played - 1) } : plain;
  const scene = withStepInHand(state, plain);
  if (!isOver(state) || !nextStep(doc)) return scene;
  if (isOutlined) return { ...scene, needed: outlineOf(state, doc.played) };
  if (!hasCoach(doc)) return scene;
  const [{ fates }, [advice] = []] = [chainInReach(standingOf(doc).rows, reachOf(doc).trigger), adviceOf(doc)];
  return advice ? withAdvice(standingOf(doc).rows, { ...scene, fates }, advice.plan[0]) : { ...scene, fates };
}

/** @type {import("../../core/task.js").TaskUi<import("./task.js").Lesson>} */
export default {
  ...controls,
  otherKey(press) {
    const count = COUNTS.find((count) => String(count) === press.key);
    if (!count) return controls.otherKey(press);
    return { change: (state) => stageAt(state.doc).counts && guessLinks(state, count) };
  },
  onMove: recordIfPassed,
  jobs: [think],
  decorate,

  shares(state) {
    const data = stageData(state.doc);
    const { picture } = startShare({ ...data, queue: data.queue.slice(0, facts().steps_in_sight) });
    const reveals = () => words.learn.shared;
    return [
      { scope: "lesson", data: { ...data, parameters: {}, view: data.parameters }, picture, reveals },
      fieldShare(state),
    ];
  },

  view: lessonView,
};
