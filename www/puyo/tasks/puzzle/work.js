// Puzzle: a game with a goal, or one that is being set and has none yet.
import { GAME_KIND, readGame, standingOf, writeGame, writeOffer } from "../../core/game.js";
import { formatQueue } from "../../core/queue-text.js";
import { readSteps, writeSteps } from "../../core/tree-text.js";

/** @import { Fields, Kind, Setup } from "../../core/task.js" */

/**
 * The answer is the moves that its link came with.
 * @typedef {import("../../core/game.js").Game & { answer?: import("../../../pkg/chainlab.js").Step[] }} Puzzle
 */

/** @type {(setup: Setup) => Fields<Puzzle>} */
function read(setup) {
  const answer = readSteps(setup.parameters.answer);
  const isOfThisQueue = answer && formatQueue(answer) === formatQueue(setup.queue.slice(0, answer.length));
  return { ...readGame(setup), answer: isOfThisQueue ? answer : undefined };
}

/** @type {Kind<Puzzle>} */
export const puzzle = {
  ...GAME_KIND,
  claims: ({ goal, parameters: { mode } }) => mode === "puzzle" || (mode === "play" && Boolean(goal)),
  read,
  adopt: read,
  write(work) {
    const setup = writeGame(work, work.goal ? "play" : "puzzle");
    return { ...setup, parameters: { ...setup.parameters, answer: work.answer && writeSteps(work.answer) } };
  },
  handOver(work) {
    const { queue, goal, played, hidesOffer } = work;
    const isOpen = goal ? standingOf(work).verdict !== "solved" : hidesOffer;
    return { queue: queue.slice(played), goal, parameters: writeOffer(isOpen) };
  },
  preview: ({ rows }) => ({ rows, summary: ({ puyo }) => puyo.toolbar.tasks.puzzle }),
};
