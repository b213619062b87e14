// Squares and their figures in words.
import { paragraph, percent, points, shortPercent } from "../../common/format.js";
import { words } from "../../common/language.js";
import { arrivalsOf } from "../model/exact.js";
import { comparison, IN_JAIL, namingOf } from "../model/state.js";
import { isBritish } from "./rent.js";

/** @import { Shown, State } from "../model/state.js" */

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

/**
 * Why the token comes to a square, and how many of those that land there stay.
 * @param {Shown} state
 * @param {number} square
 */
export function describeArrivals({ result }, square) {
  const text = words.monopoly.square;
  const { causes, resting, landing } = arrivalsOf(result.settings)[square];
  const shares = Object.entries(causes)
    .filter(([, share]) => share > 0)
    .sort((a, b) => b[1] - a[1])
    .map(([cause, share]) =>
      text.causes[/** @type {keyof typeof causes} */ (cause)]({ share: shortPercent(share / resting) }),
    );
  return paragraph(
    shares.length > 0 && text.arrivals({ causes: shares }),
    landing > resting && text.sentOn({ landing: percent(landing, 2), resting: percent(resting, 2) }),
  );
}
