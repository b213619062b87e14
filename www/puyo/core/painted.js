// A field that is not played on, and what waits with it for a task that is. Several tasks are one.
import { readGame } from "./game.js";
import { unplaced } from "./tree.js";

/** @import { Goal, Step } from "../../pkg/chainlab.js" */
/** @import { Fields, Kind, UrlParameters, Setup, Work } from "./task.js" */

/**
 * The queue, the goal and the deal only wait here for another task. So do the moves that a released link may hold.
 * @typedef {Work & { rows: string[], queue: Step[], goal?: Goal, waiting: UrlParameters, isAsGiven?: boolean }} Painted
 */

/**
 * What still holds on another field.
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
    // Throws if they are damaged.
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
