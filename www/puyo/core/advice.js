// What the two coaches, of Learn and of Practise, are shown and draw on the field. A cell holds one mark at most.
import { chainOf, facts, landed } from "./analysis.js";
import { standingOf } from "./game.js";
import { EMPTY, letterAt, paint } from "./rows.js";

/** @import { Step, Trigger } from "../../pkg/puyo.js" */
/** @import { Scene } from "./scene.js" */

/** Nearly any puyo can be popped with three more, so a single link is not worth pointing out. */
const FEWEST_LINKS_MARKED = 2;

/**
 * What a coach is shown: the field, and the next steps of the queue.
 * @param {import("./game.js").Game} game
 */
export const positionInSight = (game, steps = facts().steps_in_sight) => ({
  rows: standingOf(game).rows,
  queue: game.queue.slice(game.played, game.played + steps),
});

/** @param {ReturnType<typeof landed>} landing */
export const marksOf = ({ rows, cells }) => cells.map((cell) => ({ cell, letter: letterAt(rows, cell) }));

/**
 * The numbers of the chain in reach, and where its trigger would land.
 * @type {(rows: string[], trigger: Trigger | null) => Required<Pick<Scene, "fates" | "marks">>}
 */
export function chainInReach(rows, trigger) {
  if (!trigger || trigger.chains < FEWEST_LINKS_MARKED) return { fates: [], marks: [] };
  const landing = landed(rows, trigger.added);
  return {
    fates: chainOf(landing.rows).frames[0].fates.map((link, cell) => (landing.cells.includes(cell) ? 0 : link)),
    marks: marksOf(landing),
  };
}

/**
 * Takes the ghosts, or the pair in hand, out of these cells.
 * @type {(scene: Scene, cells: number[]) => Scene}
 */
export const withoutGhosts = (scene, cells) => ({
  ...scene,
  rows: cells.reduce((rows, cell) => paint(rows, cell, EMPTY), scene.rows),
  ghosts: scene.ghosts?.filter((cell) => !cells.includes(cell)),
});

/**
 * Marks the advised move, in place of the trigger and of anything else that is drawn in its cells.
 * @type {(rows: string[], scene: Scene, move: Step) => Scene}
 */
export function withAdvice(rows, scene, move) {
  const landing = landed(rows, move);
  const { cells } = landing;
  return {
    ...withoutGhosts(scene, cells),
    needed: scene.needed?.filter(({ cell }) => !cells.includes(cell)),
    marks: marksOf(landing).map((mark) => ({ ...mark, isAdvice: true })),
  };
}
