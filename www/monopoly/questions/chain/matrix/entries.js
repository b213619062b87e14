// The matrix on screen, and the entry that it explains.
import { inFull } from "../../../../common/format.js";
import { rememberLast } from "../../../../common/remember.js";
import { defineSlice } from "../../../../common/slice.js";
import { page_entries, page_entry } from "../../../../pkg/monopoly.js";
import { boardOf } from "../board/board.js";
import { params } from "../question.js";

/** @import { State } from "../../../core/state.js" */
/** @typedef {{ row: number, column: number }} Cell */

/** From GO, this is a square with cards, so the first entry that is explained has something to explain. */
const FIRST_CHANCE = 7;

const [entriesFor, entryFor] = [rememberLast(page_entries), rememberLast(page_entry)];

/** The entry under the mouse. It is explained until the mouse leaves, and then the chosen one is again. */
export const pointing = defineSlice(() => ({ cell: /** @type {Cell | undefined} */ (undefined) }), boardOf);

/** @param {State} state */
export const matrixOf = (state) => entriesFor(boardOf(state), params.of(state).power);

/** @param {State} state */
export function entryOf(state) {
  const [board, { length }] = [boardOf(state), matrixOf(state).states];
  const chosen = pointing.of(state).cell ?? params.of(state);
  const [row, column] = [
    [chosen.row, 0],
    [chosen.column, board.ring?.dice ?? FIRST_CHANCE],
  ].map((wanted) => wanted.find((index) => index !== undefined && index < length) ?? 0);
  return { row, column, ...entryFor(board, params.of(state).power, row, column) };
}

/** @type {(state: State, cell: Partial<Cell>) => void} */
export function chooseEntry(state, cell) {
  const { row, column } = entryOf(state);
  params.set(state, { row, column, ...cell });
  pointing.reset(state);
}

/** @type {(state: State, square: number) => void} Chooses the likeliest of the square's states as the column. */
export function chooseSquare(state, square) {
  const { states, chances } = matrixOf(state);
  const row = chances[entryOf(state).row];
  const [column] = [...states.keys()]
    .filter((index) => states[index].square === square)
    .sort((a, b) => row[b] - row[a]);
  if (column !== undefined) chooseEntry(state, { column });
}

/**
 * A chance too small for four decimals is not shown as 0, which means that it cannot happen.
 * @param {number} chance
 */
export const decimal = (chance) =>
  chance === 0 ? "0" : chance < 0.00005 ? `<${inFull(0.0001, 4)}` : inFull(chance, 4);

/** @param {import("../../../../pkg/monopoly.js").Chance} chance */
export const written = ({ value, fraction }, slash = "/") =>
  fraction ? fraction.slice(0, fraction[1] === 1 ? 1 : 2).join(slash) : decimal(value);
