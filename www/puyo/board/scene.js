// Decides what a picture of the field shows; field-art.js draws it.
import { page_landing, page_timeline } from "../../pkg/chainlab.js";
import { aimOf, ghostTrigger, nextStep, placementOf, timelineOf } from "../model/analysis.js";
import { OFFSETS } from "../model/editing.js";
import { EMPTY, letterAt, paint, WIDTH, xOf } from "../model/rows.js";

/** @import { PageFall, PageFrame, PairStep } from "../../pkg/chainlab.js" */
/** @import { State } from "../model/state.js" */

/**
 * @typedef {object} Scene
 * @property {string[]} rows
 * @property {number[]} [fates] For each cell, the link in which its puyo pops, or 0.
 * @property {number[]} [stalled] The cells of the groups of three that the chain leaves.
 * @property {number[]} [ghosts] The cells of puyo that are only proposed.
 * @property {number[]} [held] The cells in which the pair in hand hovers.
 * @property {{ xs: number[], isBlocked: boolean }} [lanes] The columns under that pair.
 * @property {{ popped: number[], falls: PageFall[], progress: number }} [motion]
 */

/**
 * @param {PageFrame[]} frames
 * @param {number} time A frame's number, or part of the way from one to the next.
 * @returns {Scene}
 */
export function sceneAt(frames, time) {
  const { rows, fates, stalled } = frames[Math.floor(time)];
  const { popped, falls } = frames[Math.ceil(time)];
  const progress = time % 1;
  return { rows, fates, stalled: stalled.flat(), motion: progress ? { popped, falls, progress } : undefined };
}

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
  if (work.exercise && chains === 0) return { ...scene, stalled: [] };

  const trigger = isAtRest && ghostTrigger(state);
  if (!trigger) return scene;
  const { rows, cells } = page_landing(work.rows, trigger.added);
  return { ...sceneAt(page_timeline(rows).frames, 0), ghosts: cells };
}
