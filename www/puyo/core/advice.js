// A coach's marks on the field. A cell holds one mark at most.
import { chainOf, landed } from "./analysis.js";
import { standingOf } from "./game.js";
import { EMPTY, letterAt, paint } from "./rows.js";

/** @import { Step, Trigger } from "../../pkg/chainlab.js" */
/** @import { Scene } from "./scene.js" */

/** Nearly any puyo can be popped with three more, so a single link is not worth pointing out. */
const FEWEST_LINKS_MARKED = 2;

/**
 * The numbers of the chain in reach, and where its trigger would land.
 * @type {(rows: string[], trigger: Trigger | null) => Required<Pick<Scene, "fates" | "marks">>}
 */
export function chainInReach(rows, trigger) {
  if (!trigger || trigger.chains < FEWEST_LINKS_MARKED) return { fates: [], marks: [] };
  const { rows: firing, cells } = landed(rows, trigger.added);
  return {
    fates: chainOf(firing).frames[0].fates.map((link, cell) => (cells.includes(cell) ? 0 : link)),
    marks: cells.map((cell) => ({ cell, letter: letterAt(firing, cell) })),
  };
}

/** @type {(scene: Scene, cells: number[]) => Scene} They are empty on the field itself. */
export const withoutGhosts = (scene, cells) => ({
  ...scene,
  rows: cells.reduce((rows, cell) => paint(rows, cell, EMPTY), scene.rows),
  ghosts: scene.ghosts?.filter((cell) => !cells.includes(cell)),
});

/**
 * The advised move takes the place of the trigger, and of all else in its cells.
 * @type {(game: import("./game.js").Game, scene: Scene, move: Step) => Scene}
 */
export function withAdvice(game, scene, move) {
  const { rows: after, cells } = landed(standingOf(game).rows, move);
  return {
    ...withoutGhosts(scene, cells),
    needed: scene.needed?.filter(({ cell }) => !cells.includes(cell)),
    marks: cells.map((cell) => ({ cell, letter: letterAt(after, cell), isAdvice: true })),
  };
}
