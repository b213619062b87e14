// What Practise draws on the field. A cell holds one mark at most.
import { defineSwitch } from "../../../common/preferences.js";
import { chainOf, landed } from "../../core/analysis.js";
import { nextStep, standingOf } from "../../core/game.js";
import { isOver } from "../../core/playback.js";
import { withStepInHand } from "../../core/playing.js";
import { cellAt, EMPTY, letterAt, paint } from "../../core/rows.js";
import { hasFiredChain, progressOf } from "./aim.js";
import { markedAdvice } from "./coach.js";
import { lessonOf } from "./lesson.js";

/** @import { Scene } from "../../core/scene.js" */
/** @import { Move } from "./coach.js" */
/** @import { State } from "./games.js" */

/** Nearly any puyo can be popped with three more, so a single link is not worth pointing out. */
const FEWEST_LINKS_MARKED = 2;

export const showReach = defineSwitch("puyo.offer", true);

/** @param {State} state */
export const isReachShown = (state) => showReach.of(state) && !state.work.hidesOffer;

/**
 * The numbers of the chain in reach, and where its trigger would land.
 * @type {(state: State) => Pick<Scene, "fates" | "marks">}
 */
function chainInReach(state) {
  const [{ rows }, { trigger }] = [standingOf(state.work), progressOf(state.work)];
  if (!isReachShown(state) || !trigger || trigger.chains < FEWEST_LINKS_MARKED) return { fates: [], marks: [] };
  const { rows: firing, cells } = landed(rows, trigger.added);
  return {
    fates: chainOf(firing).frames[0].fates.map((link, cell) => (cells.includes(cell) ? 0 : link)),
    marks: cells.map((cell) => ({ cell, letter: letterAt(firing, cell) })),
  };
}

/** @type {(scene: Scene, cells: number[]) => Scene} They are empty on the field itself. */
const withoutGhosts = (scene, cells) => ({
  ...scene,
  rows: cells.reduce((rows, cell) => paint(rows, cell, EMPTY), scene.rows),
  ghosts: scene.ghosts?.filter((cell) => !cells.includes(cell)),
});

/**
 * The advised move takes the place of the trigger, and of all else in its cells.
 * @type {(state: State, scene: Scene, move: Move & { pair: string }) => Scene}
 */
function withAdvice(state, scene, move) {
  const { rows: after, cells } = landed(standingOf(state.work).rows, move);
  return {
    ...withoutGhosts(scene, cells),
    needed: scene.needed?.filter(({ cell }) => !cells.includes(cell)),
    marks: cells.map((cell) => ({ cell, letter: letterAt(after, cell), isAdvice: true })),
  };
}

/** @type {(state: State, plain: Scene) => Scene} */
export function withAids(state, plain) {
  const { work, playback } = state;
  const lesson = lessonOf(state);
  if (lesson?.stage === "seen" && playback.frame === 0)
    return { ...plain, stalled: [], pointed: lesson.mistake.cells.map(cellAt) };

  const [inHand, step] = [withStepInHand(state, plain), nextStep(work)];
  if (!isOver(state)) return inHand;
  const progress = progressOf(work);
  const needed = hasFiredChain(work) ? [] : (progress.needed ?? []);
  // The ghost of another color would read as if that one were needed.
  const misfits = needed
    .filter(({ cell, color }) => color && color !== letterAt(inHand.rows, cell))
    .map(({ cell }) => cell);
  const scene = { ...withoutGhosts(inHand, misfits), needed, pointed: progress.spoiled.map(cellAt) };
  if (!step || "nuisance" in step) return scene;

  const { fates, marks = [] } = chainInReach(state);
  const advice = lesson ? lesson.isRevealed && lesson.stage === "trying" && lesson.mistake.better : markedAdvice(state);
  if (advice) return withAdvice(state, { ...scene, fates }, { ...step, column: advice.column, child: advice.child });
  // The form's outline, or what spoiled it, is enough to look at.
  const isCalm = needed.length === 0 && progress.spoiled.length === 0;
  return { ...scene, fates, marks: marks.filter(({ cell }) => isCalm && letterAt(scene.rows, cell) === EMPTY) };
}
