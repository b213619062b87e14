// Finding a chain's trigger. The field stays as it was set, and each guess takes the place of the last.
import { page_landing } from "../engine.js";
import { COLORS, EMPTY } from "./rows.js";
import { commit } from "./undo.js";

/** @import { State } from "./state.js" */

/**
 * The eraser takes the guess back.
 * @param {State} state
 * @param {string} letter
 * @param {number} column
 * @param {object} [gesture]
 */
export function makeGuess(state, letter, column, gesture) {
  const { rows, origin } = state.work;
  const guess = letter === EMPTY ? undefined : { color: letter, column };
  if (guess && !(COLORS.includes(letter) && page_landing(rows, [guess]).cells.length > 0)) {
    state.message = { wording: (words) => words.puyo.messages.notAGuess, isError: true };
  } else commit(state, { guess, origin }, gesture);
}

/** @param {State} state */
export function giveUp(state) {
  commit(state, { exercise: undefined, guess: undefined, origin: state.work.origin });
  state.showsGhosts = true;
}
