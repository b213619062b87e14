// A field that is painted rather than played on, as in Build and in an exercise.
import { newDoc } from "./doc.js";
import { readGame } from "./game.js";
import { unplaced } from "./tree.js";

/** @import { Goal, Step } from "../../pkg/puyo.js" */
/** @import { Task, UrlParameters, UrlData, Doc } from "./task.js" */

/**
 * The queue and the goal are not used here. They are kept, with the URL parameters in `waiting`, for the next task that
 * plays them. `isAsGiven` chooses Baekjoon's rule for floating puyo.
 * @typedef {Doc & { rows: string[], queue: Step[], goal?: Goal, waiting: UrlParameters, isAsGiven?: boolean }} Painted
 */

/**
 * The queue and the deal without any moves, since those would make no sense on a changed field.
 * @param {Painted} doc
 */
export const withoutMoves = ({ queue, waiting: { deal, pattern, offer } }) => ({
  queue: queue.map(unplaced),
  waiting: { deal, pattern, offer },
});

/** @type {(data: UrlData) => Omit<Painted, "task">} */
export function readPainted(data) {
  const { rows, queue, goal } = data;
  const { lines, answer, move, deal, pattern, offer, floating, from } = data.parameters;
  // Refuse damaged variations now, though they are not played here.
  if (lines !== undefined) readGame(data);
  const waiting = { lines, answer, move, deal, pattern, offer };
  return { ...newDoc(from), rows, queue, goal, waiting, isAsGiven: floating === "stay" };
}

/** @satisfies {Partial<Task<Painted>>} */
export const PAINTED_TASK = {
  /** @type {(doc: Painted) => UrlData} */
  write: ({ task, rows, queue, goal, waiting: { lines, answer, ...view }, isAsGiven }) => ({
    rows,
    queue,
    goal,
    parameters: { lines, answer },
    view: { task, ...view, floating: isAsGiven ? "stay" : undefined },
  }),
  handOver(doc, frame) {
    const { queue, waiting } = frame > 0 ? withoutMoves(doc) : doc;
    return { queue, goal: doc.goal, parameters: waiting };
  },
};
