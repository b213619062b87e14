// Where the token stands, and the squares that it is watched for.
import { IN_JAIL } from "./state.js";

/** @import { State } from "./state.js" */

/**
 * @param {State} state
 * @param {number} square
 * @param {number} [level] Left out, the mark is taken off.
 */
export function mark(state, square, level) {
  const { [square]: _, ...others } = state.marks;
  state.marks = level === undefined ? others : { ...others, [square]: level };
}

/**
 * One tap stands the token, and those after it mark.
 * @param {State} state
 * @param {number} square
 */
export function tapSquare(state, square) {
  if (state.tapping === "mark") return mark(state, square, square in state.marks ? undefined : 0);
  state.from = state.board[square].kind === "jail" ? IN_JAIL : square;
  state.tapping = "mark";
}
