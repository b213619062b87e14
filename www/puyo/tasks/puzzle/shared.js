// What the player's own puzzles, the composed ones and the exercises share.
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

/** @type {(data: import("../../core/task.js").UrlData) => number} How many of the two hints are on the field. */
export const readHints = ({ parameters: { hints } }) => (hints === "1" || hints === "2" ? Number(hints) : 0);

/** @param {{ hints: number }} doc */
export const writeHints = ({ hints }) => ({ hints: hints > 0 ? String(hints) : undefined });
