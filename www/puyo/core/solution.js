// Leading the player along a known solution.
import { definePart } from "../../common/part.js";
import { play_position } from "../../pkg/chainlab.js";
import { goToMove } from "./moves.js";
import { aimOf, steer } from "./playing.js";
import { playableLine } from "./tree.js";

/** @import { Step } from "../../pkg/chainlab.js" */
/** @import { Game } from "./game.js" */
/** @typedef {import("./state.js").State<Game>} State */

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
 * Takes back any moves that left the solution, and says so.
 * @type {(state: State, solution: Step[]) => void}
 */
export function returnToSolution(state, solution) {
  const move = movesAlong(state.work, solution);
  if (move === state.work.played) return;
  goToMove(state, move);
  state.message = { wording: (words) => words.puyo.messages.strayed({ move: move + 1 }) };
}

const shown = definePart(
  () => ({ aim: "" }),
  (/** @type {State} */ state) => state.work,
);

/** @param {State} state Whether the pair is still where `aimAlong` put it. */
export const isAimedAlong = (state) => shown.of(state).aim === JSON.stringify(aimOf(state));

/**
 * Aims the pair at the solution's next move.
 * @type {(state: State, solution: Step[]) => void}
 */
export function aimAlong(state, solution) {
  returnToSolution(state, solution);
  const step = solution[state.work.played];
  if (!step || !("pair" in step)) return;
  // Steering would clear what was just said.
  const { message } = state;
  steer(state, { column: step.column, child: step.child });
  state.message = message;
  shown.set(state, { aim: JSON.stringify(aimOf(state)) });
}
