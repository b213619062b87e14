// The board on screen, and the changes that can be made to it.
import { rememberLast } from "../../../../common/remember.js";
import { defineSlice } from "../../../../common/slice.js";
import { rulesOf } from "../../../core/settings.js";
import { startEntry } from "../../../core/state.js";
import { params } from "../question.js";
import { REAL, readRing, writeRing } from "../rings.js";

/** @import { LessonBoard, RingDeck } from "../../../../pkg/monopoly.js" */
/** @import { Settings } from "../../../core/settings.js" */
/** @import { State } from "../../../core/state.js" */
/** @import { Ring } from "../rings.js" */

const ringIn = rememberLast((/** @type {string} */ text) => ({ ring: readRing(text) }));
const realBoard = rememberLast((/** @type {Settings} */ settings) => ({
  faces: settings.faces,
  rules: rulesOf(settings),
}));

/** The square of the ring whose jump or deck is being edited. */
export const editing = defineSlice(() => ({ square: /** @type {number | undefined} */ (undefined) }));

/**
 * The board as the engine takes it. It is the same object until it changes, so answers about it can be remembered.
 * @type {(state: State) => LessonBoard & { ring?: Ring }}
 */
export function boardOf(state) {
  const { board } = params.of(state);
  return board === REAL ? realBoard(state.run.settings) : ringIn(board);
}

/** @param {State} state */
export const squaresOf = (state) => boardOf(state).ring?.squares ?? state.board.length;

/** @type {(state: State, square: number | undefined) => number | undefined} Gives the square if the board has it. */
export const ifOnBoard = (state, square) => (square !== undefined && square < squaresOf(state) ? square : undefined);

/** @param {State} state */
export const startOf = (state) => ifOnBoard(state, params.of(state).start) ?? 0;

/**
 * Each board gets a history entry, as each set of rules does, so Back undoes a change.
 * @type {(state: State, board: string) => void}
 */
function openBoard(state, board) {
  if (board === params.of(state).board) return;
  startEntry(state);
  params.set(state, { board });
}

/** @type {(state: State, board: string) => void} */
export function chooseBoard(state, board) {
  openBoard(state, board);
  params.set(state, { start: 0, second: undefined, row: 0, column: undefined, watch: undefined });
  editing.reset(state);
  state.inspected = null;
}

/**
 * The squares that a ring loses take their decks with them, and the cards that led to them.
 * @type {(state: State, changes: Partial<Ring>) => void}
 */
export function changeRing(state, changes) {
  const ring = { ...readRing(params.of(state).board), ...changes };
  const decks = ring.decks
    .map((deck) => ({ ...deck, to: deck.to.filter((square) => square < ring.squares) }))
    .filter(({ square, size, to }) => square < ring.squares && (size > 1 || to.length > 0));
  openBoard(state, writeRing({ ...ring, decks }));
  state.inspected = ifOnBoard(state, state.inspected ?? undefined) ?? null;
}

/** @type {(state: State, square: number, cards?: Omit<RingDeck, "square">) => void} Without cards, the square is plain again. */
export function changeSquare(state, square, cards) {
  const others = readRing(params.of(state).board).decks.filter((deck) => deck.square !== square);
  changeRing(state, { decks: cards ? [...others, { ...cards, square }] : others });
}

/** @param {RingDeck} deck */
export const isJump = ({ size, to }) => size === 1 && to.length === 1;
