// The small boards, and the text that stands for a board in a URL.
import { damaged } from "../../core/params.js";

/** @typedef {Required<import("../../../pkg/monopoly.js").Ring>} Ring */

export const REAL = "real";

/** The boards on offer, in the order of a lesson. The locales credit those that come from courses. */
export const BOARDS = {
  coin: "4.1d2",
  die: "4.1d6",
  jail: "3.1d2.2x1-1",
  deck: "8.1d4.5x16-0-2-3.6x1-2",
  loop: "6.1d1.1x2-3",
  traps: "8.1d2.1x2-5.3x1-2.4x1-2.6x1-5.7x1-5",
  real: REAL,
};

/** @param {string} board */
export const nameOf = (board) =>
  /** @type {(keyof typeof BOARDS)[]} */ (Object.keys(BOARDS)).find((name) => BOARDS[name] === board);

/**
 * The engine checks the numbers.
 * @param {string} text Such as `8.1d4.5x16-0-2`: 8 squares, 1 die of 4 faces, and on square 5 a deck of 16, of which two move.
 * @returns {Ring}
 */
export function readRing(text) {
  if (!/^\d+\.\d+d\d+(\.\d+x\d+(-\d+)*)*$/.test(text)) throw damaged();
  const [[squares], [dice, faces], ...decks] = text.split(".").map((part) => part.split(/\D/).map(Number));
  return {
    squares,
    dice: /** @type {Ring["dice"]} */ (dice),
    faces,
    decks: decks.map(([square, size, ...to]) => ({ square, size, to })),
  };
}

/**
 * Decks and cards are put in order, so that a ring has one text however it was made.
 * @param {Ring} ring
 */
export function writeRing({ squares, dice, faces, decks }) {
  const written = decks
    .toSorted((one, other) => one.square - other.square)
    .map(({ square, size, to }) => [`${square}x${size}`, ...to.toSorted((one, other) => one - other)].join("-"));
  return [squares, `${dice}d${faces}`, ...written].join(".");
}
