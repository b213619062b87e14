// Leading the player along a known solution.
import { play_position } from "../../pkg/chainlab.js";
import { goToMove } from "./moves.js";
import { steer } from "./playing.js";
import { playableLine } from "./tree.js";

/** @import { Step } from "../../pkg/chainlab.js" */
/** @import { Game } from "./game.js" */

/**
 * How many of the moves played are the solution's. Moves that leave the same field count as the same.
 * @type {(game: Game, solution: Step[]) => number}
 */
export function movesAlong({ rows, root, played }, solution) {
  const strayed = playableLine(root)
    .slice(1, played + 1)
    .findIndex(({ standing }, move) => {
      return String(standing.rows) !== String(play_position({ rows, queue: solution.slice(0, move + 1) }).rows);
    });
  return strayed < 0 ? played : strayed;
}

/**
 * Takes back any moves that left the solution, and aims the pair at its next one.
 * @type {(state: import("./state.js").State<Game>, solution: Step[]) => void}
 */
export function aimAlong(state, solution) {
  const move = Math.min(movesAlong(state.work, solution), solution.length - 1);
  goToMove(state, move);
  const step = solution[move];
  if ("pair" in step) steer(state, { column: step.column, child: step.child });
}
