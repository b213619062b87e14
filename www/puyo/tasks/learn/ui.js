import { words } from "../../../common/language.js";
import { facts } from "../../core/analysis.js";
import { goToMove, startAgain } from "../../core/moves.js";
import { guidedControls, nearestSolution, steerAlong } from "../../core/solution.js";
import { steer } from "../../core/steering.js";
import { fieldShare, startShare } from "../../exchange/sharing.js";
import { isInTime } from "./attack.js";
import { adviceOf, think } from "./coach.js";
import { goOn, guessLinks, outcomeOf, recordIfPassed } from "./course.js";
import { withGuides } from "./guides.js";
import { solutionOf, stageAt, stageData } from "./task.js";
import { COUNTS, lessonView } from "./view.js";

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
  if (advice) return steer(state, { column: advice.column, child: advice.child });
  if (!stage.moves || stage.counts || outcomeOf(state) === "passed") return;
  const usual = solutionOf(stage);
  steerAlong(state, nearestSolution(doc, { usual, isAllowed: (moves) => isInTime(doc, moves) }) ?? usual);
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
  decorate: withGuides,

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
