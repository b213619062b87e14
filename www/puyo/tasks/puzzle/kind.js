// What the player's own puzzles and the composed ones share.
import { GAME_KIND, standingOf, writeHidden } from "../../core/game.js";

/** @satisfies {Partial<import("../../core/task.js").Kind<import("../../core/game.js").Game>>} */
export const PUZZLE_KIND = {
  ...GAME_KIND,
  handOver(work) {
    const { queue, goal, played, hidesReach } = work;
    const isOpen = goal ? standingOf(work).verdict !== "solved" : hidesReach;
    return { queue: queue.slice(played), goal, parameters: writeHidden(isOpen) };
  },
  preview: ({ rows }) => ({ rows, summary: ({ puyo }) => puyo.toolbar.tasks.puzzle }),
};
