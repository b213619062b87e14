// What the player's own puzzles and the composed ones share.
import { GAME_TASK, standingOf, writeHidden } from "../../core/game.js";

/** @satisfies {Partial<import("../../core/task.js").Task<import("../../core/game.js").Game>>} */
export const PUZZLE_TASK = {
  ...GAME_TASK,
  handOver(doc) {
    const { queue, goal, played, hidesReach } = doc;
    const isOpen = goal ? standingOf(doc).verdict !== "solved" : hidesReach;
    return { queue: queue.slice(played), goal, parameters: writeHidden(isOpen) };
  },
  preview: ({ rows }) => ({ rows, summary: ({ puyo }) => puyo.toolbar.tasks.puzzle }),
};
