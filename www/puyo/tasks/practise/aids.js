// What Practise draws on the field. A cell holds one mark at most.
import { defineSwitch } from "../../../common/preferences.js";
import { chainInReach, withAdvice, withoutGhosts, withSuggestion } from "../../core/advice.js";
import { nextStep, standingOf } from "../../core/game.js";
import { isOver } from "../../core/playback.js";
import { withStepInHand } from "../../core/playing.js";
import { cellAt, EMPTY, letterAt } from "../../core/rows.js";
import { hasFiredChain, progressOf } from "./aim.js";
import { markedAdvice } from "./coach.js";
import { retryOf } from "./retry.js";

/** @import { Scene } from "../../core/scene.js" */
/** @import { State } from "./games.js" */

export const showReach = defineSwitch("puyo.offer", true);

/** @param {State} state */
export const isReachShown = (state) => showReach.of(state) && !state.doc.hidesReach;

/** @type {(state: State, plain: Scene) => Scene} */
export function withAids(state, plain) {
  const { doc, playback } = state;
  const retry = retryOf(state);
  if (retry?.status === "seen" && playback.frame === 0)
    return { ...plain, stalled: [], pointed: retry.mistake.cells.map(cellAt) };

  const [inHand, step] = [withStepInHand(state, plain), nextStep(doc)];
  if (!isOver(state)) return inHand;
  const progress = progressOf(doc);
  const needed = hasFiredChain(doc) ? [] : (progress.needed ?? []);
  // Hide the pair's ghost in a cell that needs another color, where it would look like the color needed.
  const misfits = needed
    .filter(({ cell, color }) => color && color !== letterAt(inHand.rows, cell))
    .map(({ cell }) => cell);
  const scene = { ...withoutGhosts(inHand, misfits), needed, pointed: progress.spoiled.map(cellAt) };
  if (!step || "nuisance" in step) return scene;

  const { fates, marks } = chainInReach(standingOf(doc).rows, isReachShown(state) ? progress.trigger : null);
  const [{ rows }, advice] = [standingOf(doc), !retry && markedAdvice(state)];
  if (advice) return withSuggestion(rows, { ...scene, fates }, advice);
  if (retry?.isRevealed && retry.status === "trying")
    return withAdvice(rows, { ...scene, fates }, retry.mistake.better);
  // The trigger is not marked on top of a form's outline, which would be too much to take in.
  const isCalm = needed.length === 0 && progress.spoiled.length === 0;
  return { ...scene, fates, marks: marks.filter(({ cell }) => isCalm && letterAt(scene.rows, cell) === EMPTY) };
}
