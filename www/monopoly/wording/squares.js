// Squares and cards by name.
import { words } from "../../common/language.js";
import { IN_JAIL, namingOf } from "../core/state.js";
import { isBritish } from "./rent.js";

/** @import { State } from "../core/state.js" */

/** @type {(state: State, square: number) => readonly string[]} */
function namesOf(state, square) {
  const [naming, { code }] = [namingOf(state), state.board[square]];
  return naming === "code" ? [code, code] : words.monopoly.squares[naming][square];
}

/** @type {(state: State, square: number) => string} */
export const fullName = (state, square) => namesOf(state, square)[0];

/** @type {(state: State, square: number) => string} */
export const shortName = (state, square) => namesOf(state, square)[1];

/** @type {(state: State, place: number) => string} */
export function placeName(state, place) {
  const { jailed, visiting } = words.monopoly.square;
  return place === IN_JAIL ? jailed : state.board[place].kind === "jail" ? visiting : fullName(state, place);
}

/** @type {(state: State, card: import("../../pkg/chainlab.js").Card) => string} */
export function cardName(state, card) {
  if (typeof card === "number") return placeName(state, card);
  return words.monopoly.deck.cards[card === "next_railroad" && isBritish(state) ? "next_station" : card];
}

/**
 * A square's number as it stands in a modal string.
 * @param {number} square
 */
export const twoDigits = (square) => String(square).padStart(2, "0");
