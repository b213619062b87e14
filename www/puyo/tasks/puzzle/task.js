// Puzzle: a game with a goal, or one that is being set and has none yet.
import { readGame, writeGame } from "../../core/game.js";
import { readProgress } from "../../core/progress.js";
import { formatQueue } from "../../core/queue-text.js";
import { readSteps, writeSteps } from "../../core/tree-text.js";
import { PUZZLE_TASK } from "./base-task.js";
import { compose, readStream } from "./stream/task.js";

/** @import { Task, UrlData } from "../../core/task.js" */

/**
 * `answer` holds the moves that the puzzle's URL came with.
 * @typedef {import("../../core/game.js").Game & { task: "puzzle", answer?: import("../../../pkg/puyo.js").Step[] }} Puzzle
 */

/** @type {(data: UrlData) => Puzzle} */
export function readOwn(data) {
  const answer = readSteps(data.parameters.answer);
  const isOfThisQueue = answer && formatQueue(answer) === formatQueue(data.queue.slice(0, answer.length));
  return { ...readGame(data), task: "puzzle", answer: isOfThisQueue ? answer : undefined };
}

/** @type {Task<Puzzle>} */
export const puzzle = {
  ...PUZZLE_TASK,
  name: "puzzle",
  read: readOwn,
  // A field without pairs or a goal is not a puzzle, so a composed one opens instead.
  start: (data, state) =>
    data.goal || data.queue.length > 0 ? readOwn(data) : readStream(compose({ level: readProgress(state).level })),
  write(doc) {
    const data = writeGame(doc);
    return { ...data, parameters: { ...data.parameters, answer: doc.answer && writeSteps(doc.answer) } };
  },
};
