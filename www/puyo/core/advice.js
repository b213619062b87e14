// What the coaches of Learn, Practise and Match are shown and draw on the field. A cell holds one mark at most.
import { rememberEach } from "../../common/remember.js";
import { page_plan_fates } from "../../pkg/puyo.js";
import { chainOf, facts, landed } from "./analysis.js";
import { standingOf } from "./game.js";
import { cellAt, EMPTY, letterAt, paint } from "./rows.js";

/** @import { MoveReason, Step, Suggestion, Trigger } from "../../pkg/puyo.js" */
/** @import { Scene } from "./scene.js" */

/** Nearly any puyo can be popped with three more, so a single link is not worth pointing out. */
const FEWEST_LINKS_MARKED = 2;
/** @type {MoveReason[]} */
const REASONS_IN_PLAN = ["builds_on_trigger", "reshapes_chain", "prepares_head", "prepares_tail", "prepares_link"];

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

/** For each puyo on the field, the link in which it pops when the last of these steps fires. */
export const plannedFates = rememberEach((/** @type {Step[]} */ queue, /** @type {string[]} */ rows) =>
  page_plan_fates({ rows, queue }).map((link, cell) => (letterAt(rows, cell) === EMPTY ? 0 : link)),
);

/**
 * Marks the coach's move. Where its reason lies in its plan, the numbers are the plan's, and the link that it prepares is framed.
 * @type {(rows: string[], scene: Scene, suggestion: Suggestion) => Scene}
 */
export function withSuggestion(rows, scene, { plan, reason, prepares }) {
  const marked = withAdvice(rows, scene, plan[0]);
  if (!REASONS_IN_PLAN.includes(reason)) return marked;
  const cells = prepares?.cells.map(cellAt) ?? [];
  // The pair's own ghost would pass for one of the link's puyo.
  const covered = cells.filter((cell) => marked.ghosts?.includes(cell));
  return {
    ...withoutGhosts(marked, covered),
    fates: plannedFates(plan, rows),
    prepared: prepares ? { cells, color: prepares.color } : undefined,
  };
}
