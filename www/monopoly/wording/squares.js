// Squares and their figures in words.
import { percent, points } from "../../common/format.js";
import { words } from "../../common/language.js";
import { comparison } from "../model/state.js";

/** @import { Shown, State } from "../model/state.js" */

/** @type {(state: State, square: number) => readonly string[]} */
const namesOf = ({ board, naming }, square) =>
  naming === "code" ? [board[square].code, board[square].code] : words.monopoly.squares[naming][square];

/** @type {(state: State, square: number) => string} */
export const fullName = (state, square) => namesOf(state, square)[0];

/** @type {(state: State, square: number) => string} */
export const shortName = (state, square) => namesOf(state, square)[1];

/**
 * A square's number as it stands in a modal string.
 * @param {number} square
 */
export const twoDigits = (square) => String(square).padStart(2, "0");

/**
 * Everything known about a square, as phrases.
 * @param {Shown} state
 * @param {number} square
 */
export function squareFacts(state, square) {
  const text = words.monopoly.square;
  const { summary, margins, exact, longRun } = state.result;
  const [share, jailed] = [summary.probabilities[square], summary.in_jail];
  const pinned = comparison(state);
  return [
    margins ? text.withMargin({ value: percent(share), margin: points(margins[square]) }) : percent(share),
    state.board[square].kind === "jail" &&
      text.jail({ jailed: percent(jailed, 2), visiting: percent(share - jailed, 2) }),
    text.exact({ share: percent(exact.probabilities[square]) }),
    text.longRun({ share: percent(longRun.probabilities[square]) }),
    pinned && text.pinned({ share: percent(pinned.summary.probabilities[square]) }),
    text.visits({ count: summary.counts[square] }),
  ].flatMap((fact) => fact || []);
}
