// Decides which scene the state calls for.
import { page_landing, page_timeline } from "../engine.js";
import { aimOf, nextStep, placementOf, shownTrigger, timelineOf } from "./analysis.js";
import { EMPTY, letterAt, OFFSETS, paint, WIDTH, xOf } from "./rows.js";
import { sceneAt } from "./scene.js";

/** @import { PairStep } from "../../pkg/chainlab.js" */
/** @import { Scene } from "./scene.js" */
/** @import { State } from "./state.js" */

/**
 * @param {State} state
 * @param {string[]} rows
 * @param {PairStep} step
 * @returns {Scene}
 */
function aimingScene(state, rows, { pair }) {
  const aim = aimOf(state);
  const isBlocked = !placementOf(state.work, aim)?.reachable;
  const landing = isBlocked ? { rows, cells: [] } : page_landing(rows, { pair, ...aim });
  const [right, down] = OFFSETS[aim.child];
  const axis = WIDTH + aim.column - 1;
  const held = [axis, axis + right + down * WIDTH];
  const scene = { rows: landing.rows, ghosts: landing.cells, lanes: { xs: held.map(xOf), isBlocked } };
  if (held.some((cell) => letterAt(landing.rows, cell) !== EMPTY)) return scene;
  return { ...scene, held, rows: paint(paint(landing.rows, held[0], pair[0]), held[1], pair[1]) };
}

/**
 * Ghosts stand on a field at rest, so they show only on the last frame.
 * @param {State} state
 * @param {number} time
 * @returns {Scene}
 */
export function sceneOf(state, time) {
  const { work } = state;
  const { frames, chains } = timelineOf(work);
  const scene = sceneAt(frames, time);
  const isAtRest = time === frames.length - 1;

  if (work.mode === "play") {
    const step = isAtRest && nextStep(work);
    if (!step) return { ...scene, stalled: [] };
    if ("pair" in step) return aimingScene(state, scene.rows, step);
    const { rows, cells } = page_landing(scene.rows, step);
    return { rows, ghosts: cells };
  }

  // Outlined groups of three would give the exercise away.
  if (work.exercise && chains < work.exercise) return { ...scene, stalled: [] };

  const trigger = isAtRest && shownTrigger(state);
  if (!trigger) return scene;
  const { rows, cells } = page_landing(work.rows, trigger.added);
  return { ...sceneAt(page_timeline(rows).frames, 0), ghosts: cells };
}
