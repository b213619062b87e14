// Leading the player along a solution.
import { page_solve_after, play_position } from "../../pkg/puyo.js";
import { landed } from "./analysis.js";
import { goToMove, startAgain } from "./moves.js";
import { steeringOrResuming } from "./playing.js";
import { hand, steer } from "./steering.js";
import { placedQueue, playableLine } from "./tree.js";

/** @import { Step } from "../../pkg/puyo.js" */
/** @import { Game } from "./game.js" */
/** @typedef {import("./state.js").State<Game>} State */

/**
 * How many moves were played before the first that left the solution. Moves that give the same field count as the same.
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

/** @type {(game: Game, kept: number) => import("../../pkg/puyo.js").Solutions} Those that begin with that many of the player's moves. */
export const solutionsAfter = (game, kept) =>
  page_solve_after({ rows: game.rows, queue: placedQueue(game), goal: game.goal }, kept);

/**
 * A solution that keeps as many of the player's moves as any does. Nothing if the search is too long to tell.
 * @param {Game} game
 * @param {{ usual?: Step[], isAllowed?: (solution: Step[]) => boolean }} [rules] The usual one is given if it keeps as many.
 * @returns {Step[] | undefined}
 */
export function nearestSolution(game, { usual, isAllowed = () => true } = {}) {
  const along = usual ? movesAlong(game, usual) : -1;
  for (let kept = game.played; game.goal && kept > along; kept--) {
    const { solutions, complete } = solutionsAfter(game, kept);
    const solution = solutions.find(isAllowed);
    if (solution || !complete) return solution;
  }
  return usual;
}

/** @type {(rows: string[], solution: Step[]) => string[]} The field when the last move has landed, before it pops. */
export const finishedField = (rows, solution) =>
  landed(play_position({ rows, queue: solution.slice(0, -1) }).rows, solution[solution.length - 1]).rows;

/**
 * Takes back any moves that left the solution, and says so.
 * @type {(state: State, solution: Step[]) => void}
 */
export function returnToSolution(state, solution) {
  const move = movesAlong(state.doc, solution);
  if (move === state.doc.played) return;
  goToMove(state, move);
  state.message = { wording: (words) => words.puyo.messages.strayed({ move: move + 1 }) };
}

/**
 * Whether the pair is still where `steerAlong` put it.
 * @param {State} state
 */
export const isSteeredAlong = (state) => Boolean(hand.of(state).isHinted);

/**
 * Steers the pair to the solution's next move.
 * @type {(state: State, solution: Step[]) => void}
 */
export function steerAlong(state, solution) {
  returnToSolution(state, solution);
  const step = solution[state.doc.played];
  if (!step || !("pair" in step)) return;
  // Steering clears the message, which may say that a move was taken back.
  const { message } = state;
  steer(state, step);
  state.message = message;
  hand.set(state, { isHinted: true });
}

/**
 * The controls of a position that has a hint and a next one. After a failed try, moving or turning the pair tries
 * again. A drop does not, since it may be the second half of a double tap.
 * @template {Game} Own
 * @param {Record<"isStopped" | "isSolved" | "tryAgain" | "hint" | "next", import("./task.js").Change<Own>>} task
 * @returns {ReturnType<typeof steeringOrResuming<Own>>}
 */
export function guidedControls({ isStopped, isSolved, tryAgain, hint, next }) {
  const steering = steeringOrResuming(isStopped, tryAgain, { stopsOnDrop: true });
  const { nextVariation: _, nextMove: __, samePairs, ...actions } = steering.actions;
  return {
    ...steering,
    actions: {
      ...actions,
      tryAgain: { ...samePairs, change: (state) => (isStopped(state) ? tryAgain : startAgain)(state) },
      hint: { change: hint, keys: ["H"], buttons: ["X"] },
      next: { change: next, keys: ["N"], buttons: ["start"] },
    },
    otherKey(press) {
      const dropping = steering.otherKey(press);
      return dropping && { change: (state) => (isSolved(state) ? next : dropping.change)?.(state) };
    },
  };
}
