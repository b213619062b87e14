// Puzzle: a game with a goal, or one that is being set and has none yet.
import { readGame, writeGame } from "../../core/game.js";
import { readProgress } from "../../core/progress.js";
import { formatQueue } from "../../core/queue-text.js";
import { readSteps, writeSteps } from "../../core/tree-text.js";
import { PUZZLE_KIND } from "./kind.js";
import { compose, readStream } from "./stream/work.js";

/** @import { Fields, Kind, Setup } from "../../core/task.js" */

/**
 * `answer` holds the moves that the puzzle's URL came with.
 * @typedef {import("../../core/game.js").Game & { answer?: import("../../../pkg/puyo.js").Step[] }} Puzzle
 */

/** @type {(setup: Setup) => Fields<Puzzle>} */
export function readOwn(setup) {
  const answer = readSteps(setup.parameters.answer);
  const isOfThisQueue = answer && formatQueue(answer) === formatQueue(setup.queue.slice(0, answer.length));
  return { ...readGame(setup), answer: isOfThisQueue ? answer : undefined };
}

/** @type {Kind<Puzzle>} */
export const puzzle = {
  ...PUZZLE_KIND,
  claims: ({ goal, parameters: { mode } }) => mode === "puzzle" || (mode === "play" && Boolean(goal)),
  read: readOwn,
  // A field without pairs or a goal is not a puzzle, so a composed one opens instead.
  adopt: (setup, state) =>
    setup.goal || setup.queue.length > 0
      ? readOwn(setup)
      : { ...readStream(compose({ level: readProgress(state).level })), task: "stream" },
  write(work) {
    const setup = writeGame(work, work.goal ? "play" : "puzzle");
    return { ...setup, parameters: { ...setup.parameters, answer: work.answer && writeSteps(work.answer) } };
  },
};
