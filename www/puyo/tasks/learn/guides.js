// What a lesson draws on the field.
import { rememberEach } from "../../../common/remember.js";
import { page_plan_fates } from "../../../pkg/puyo.js";
import { chainInReach, withSuggestion } from "../../core/advice.js";
import { landed } from "../../core/analysis.js";
import { nextStep, standingOf } from "../../core/game.js";
import { missOf, sceneOfMiss } from "../../core/miss.js";
import { isOver } from "../../core/playback.js";
import { withStepInHand } from "../../core/playing.js";
import { letterAt } from "../../core/rows.js";
import { finishedField, movesAlong } from "../../core/solution.js";
import { aftermathOf, isHit } from "./attack.js";
import { adviceOf, hasCoach, reachOf } from "./coach.js";
import { outcomeOf } from "./course.js";
import { solutionOf, stageAt } from "./task.js";

/** @import { Scene } from "../../core/scene.js" */
/** @import { Lesson } from "./task.js" */

/** @type {(doc: Lesson, move: number) => Scene["needed"]} */
function framesOf(doc, move) {
  const before = standingOf(doc, doc.played - move).rows;
  const { rows, cells } = landed(before, solutionOf(stageAt(doc))[move]);
  return cells.map((cell) => ({ cell, letter: "", color: letterAt(rows, cell) }));
}

/** The links of the solution's chain, on those puyo that are where it has them. */
const numbersAt = rememberEach((/** @type {{ rows: string[] }} */ { rows }, /** @type {Lesson} */ doc) => {
  const queue = solutionOf(stageAt(doc));
  const finished = finishedField(doc.rows, queue);
  const fates = page_plan_fates({ rows: doc.rows, queue });
  return fates.map((link, cell) => (letterAt(rows, cell) === letterAt(finished, cell) ? link : 0));
});

/** @type {(doc: Lesson, scene: Scene) => Scene} */
function withCoach(doc, scene) {
  const { rows } = standingOf(doc);
  const [{ fates }, [advice] = []] = [chainInReach(rows, reachOf(doc).trigger), adviceOf(doc)];
  return advice ? withSuggestion(rows, { ...scene, fates }, advice) : { ...scene, fates };
}

/** @type {(state: import("./course.js").State, plain: Scene) => Scene} */
export function withGuides(state, plain) {
  const { doc } = state;
  const stage = stageAt(doc);
  if (isOver(state) && isHit(doc)) return { rows: aftermathOf(doc)?.sides[0].rows ?? plain.rows };
  if (outcomeOf(state) === "failed") {
    const miss = missOf(doc);
    return miss ? sceneOfMiss(state, miss) : { ...plain, stalled: [], needed: framesOf(doc, doc.played - 1) };
  }
  const scene = withStepInHand(state, plain);
  if (!isOver(state) || !nextStep(doc) || stage.counts) return scene;
  if (hasCoach(doc)) return withCoach(doc, scene);
  const hasFrames = (!doc.goal || stage.shows === "frames") && movesAlong(doc, solutionOf(stage)) === doc.played;
  return {
    ...scene,
    needed: hasFrames ? framesOf(doc, doc.played) : undefined,
    fates: stage.shows ? numbersAt(standingOf(doc), doc) : scene.fates,
  };
}
