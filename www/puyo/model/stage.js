// Decides which scene the state calls for.
import { page_landing, page_timeline } from "../engine.js";
import { aimOf, nextStep, placementOf, shownTrigger, timelineOf } from "./analysis.js";
import { adviceOf, offerOf } from "./coaching.js";
import { EMPTY, letterAt, OFFSETS, paint, WIDTH, xOf } from "./rows.js";
import { sceneAt } from "./scene.js";

/** @import { AddedPuyo, PairStep } from "../../pkg/chainlab.js" */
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
 * The coach's moves and the chain on offer. A cell has room for one move, so a lesser move gives way to a better.
 * @param {State} state
 * @param {string[]} rows
 * @param {string} pair
 * @returns {Partial<Scene>}
 */
function aidsScene(state, rows, pair) {
  /** @type {NonNullable<Scene["marks"]>} */
  const marks = [];
  /** @type {(drop: PairStep | AddedPuyo[], rank?: number) => string[]} */
  function mark(drop, rank) {
    const { rows: landed, cells } = page_landing(rows, drop);
    const isFree = !rank || !marks.some(({ cell }) => cells.includes(cell));
    if (isFree) marks.push(...cells.map((cell) => ({ cell, letter: letterAt(landed, cell), rank })));
    return landed;
  }
  for (const [index, { column, child }] of (adviceOf(state) ?? []).entries()) mark({ pair, column, child }, index + 1);
  const offer = offerOf(state);
  const fates = offer && page_timeline(mark(offer.added)).frames[0].fates;
  return { marks, fates: fates?.map((link, cell) => (letterAt(rows, cell) === EMPTY ? 0 : link)) };
}

/**
 * Ghosts stand on a field at rest, so they show only on the last frame.
 * @param {State} state
 * @param {number} time
 * @returns {Scene}
 */
function fullScene(state, time) {
  const { work } = state;
  const { frames, chains } = timelineOf(work);
  const scene = sceneAt(frames, time);
  const isAtRest = time === frames.length - 1;

  if (work.mode === "play") {
    const step = isAtRest && nextStep(work);
    if (!step) return { ...scene, stalled: [] };
    if ("pair" in step) return { ...aimingScene(state, scene.rows, step), ...aidsScene(state, scene.rows, step.pair) };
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

/**
 * @param {State} state
 * @param {number} time
 * @returns {Scene}
 */
export const sceneOf = (state, time) => ({ ...fullScene(state, time), ...(!state.aids.numbers && { fates: [] }) });

/**
 * All that the scene depends on besides the time, for views to watch.
 * @param {State} state
 */
export const sceneInputs = (state) => [state.work, state.aim, state.aids, shownTrigger(state), adviceOf(state)];
