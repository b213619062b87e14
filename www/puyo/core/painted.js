// A field that is painted rather than played on, as in Build and in an exercise.
import { readGame } from "./game.js";
import { unplaced } from "./tree.js";

/** @import { Goal, Step } from "../../pkg/puyo.js" */
/** @import { Fields, Kind, UrlParameters, Setup, Work } from "./task.js" */

/**
 * The queue and the goal are not used here. They are kept, with the URL parameters in `waiting`, for the next task that
 * plays them. `isAsGiven` chooses Baekjoon's rule for floating puyo.
 * @typedef {Work & { rows: string[], queue: Step[], goal?: Goal, waiting: UrlParameters, isAsGiven?: boolean }} Painted
 */

/**
 * The queue and the deal without any moves, since those would make no sense on a changed field.
 * @param {Painted} work
 */
export const withoutMoves = ({ queue, waiting: { deal, pattern, offer } }) => ({
  queue: queue.map(unplaced),
  waiting: { deal, pattern, offer },
});

/** @satisfies {Partial<Kind<Painted>>} */
export const PAINTED_KIND = {
  /** @type {(setup: Setup) => Fields<Painted>} */
  read(setup) {
    const { rows, queue, goal } = setup;
    const { lines, answer, move, deal, pattern, offer, floating } = setup.parameters;
    // Refuse damaged variations now, though they are not played here.
    if (lines !== undefined) readGame(setup);
    return {
      rows,
      queue,
      goal,
      waiting: { lines, answer, move, deal, pattern, offer },
      isAsGiven: floating === "stay",
    };
  },
  /** @type {(work: Painted) => Setup} */
  write: ({ rows, queue, goal, waiting: { lines, answer, ...view }, isAsGiven }) => ({
    rows,
    queue,
    goal,
    parameters: { lines, answer },
    view: { mode: "edit", ...view, floating: isAsGiven ? "stay" : undefined },
  }),
  handOver(work, frame) {
    const { queue, waiting } = frame > 0 ? withoutMoves(work) : work;
    return { queue, goal: work.goal, parameters: waiting };
  },
  restingFrame: 0,
};
