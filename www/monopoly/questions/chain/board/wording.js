// Boards, their squares and their states in words.
import { words } from "../../../../common/language.js";
import { numbers } from "../../../core/params.js";
import { describeDecks, describeRules, fullName } from "../../../core/wording.js";
import { boardOf, isJump, squaresOf } from "./board.js";

/** @import { State } from "../../../core/state.js" */

/** @type {(state: State, square: number) => string} As it stands in a sentence. */
export const squareName = (state, square) =>
  boardOf(state).ring ? words.markov.ring.square({ square }) : fullName(state, square);

/** @type {(state: State, square: number) => string} As it stands in a menu or a list. */
export const squareLabel = (state, square) => (boardOf(state).ring ? String(square) : fullName(state, square));

/** @type {(state: State) => [number, string][]} */
export const squareChoices = (state) =>
  numbers(0, squaresOf(state) - 1).map((square) => [square, squareLabel(state, square)]);

/** @type {(state: State, place: import("../../../../pkg/monopoly.js").State, name?: string) => string} */
export function stateName(state, { square, jailed, doubles, failures }, name = fullName(state, square)) {
  const text = words.markov.states;
  if (boardOf(state).ring) return squareName(state, square);
  const details = [
    state.board[square].kind === "jail" && (jailed ? text.jailed : text.visiting),
    failures > 0 && text.failures({ count: failures }),
    (doubles > 0 || !jailed) && text.doubles({ count: doubles }),
  ].filter(Boolean);
  return text.detailed({ name, details: details.join(words.page.betweenFacts) });
}

/**
 * The board's size or rules, and its dice, for a caption.
 * @param {State} state
 */
export function describeBoard(state) {
  const [{ ring }, { settings }] = [boardOf(state), state.run];
  return ring
    ? words.markov.ring.described(ring)
    : words.markov.real({ faces: settings.faces, rules: describeRules(settings) });
}

/** @param {import("../../../../pkg/monopoly.js").RingDeck} deck */
export function describeDeck(deck) {
  const [text, { square, size, to }] = [words.markov.ring, deck];
  if (isJump(deck)) return text.jumps({ square, to: to[0] });
  return to.length > 0
    ? text.holds({ square, size, count: to.length, to: to.map(String) })
    : text.holdsNone({ square, size });
}

/**
 * A sentence for each of a ring's decks, or for each edited deck of the real board.
 * @param {State} state
 */
export function describeCards(state) {
  const decks = boardOf(state).ring?.decks;
  if (!decks) return describeDecks(state, state.run.settings);
  const leadsToDeck = decks.some(({ to }) => decks.some(({ square }) => to.includes(square)));
  return [...decks.map(describeDeck), ...(leadsToDeck ? [words.markov.ring.noChains] : [])];
}
