// Plain edits of a field's 13 rows. Each returns new rows; none knows a rule of the game.

export const WIDTH = 6;
export const HEIGHT = 13;
export const EMPTY = ".";
export const COLORS = "RGBYP";
export const LETTERS = [...COLORS, "O", "H", EMPTY];
export const EMPTY_ROW = EMPTY.repeat(WIDTH);

/** @type {Record<import("../../pkg/puyo.js").Direction, [right: number, down: number]>} */
export const OFFSETS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

/** @param {number} cell */
export const xOf = (cell) => cell % WIDTH;

/** @param {number} cell */
export const yOf = (cell) => Math.floor(cell / WIDTH);

/** @param {import("../../pkg/puyo.js").Place} place */
export const cellAt = ({ column, row }) => (HEIGHT - row) * WIDTH + column - 1;

/** @type {(rows: string[], cell: number) => string} */
export const letterAt = (rows, cell) => rows[yOf(cell)][xOf(cell)];

/** @param {string[]} rows The lowest rows of a field. */
export const onFloor = (rows) => [...Array(HEIGHT - rows.length).fill(EMPTY_ROW), ...rows];

/**
 * @param {string[]} rows
 * @param {number} cell
 * @param {(letters: string[], y: number) => unknown} change Gets the cell's column, top first.
 */
function changeColumn(rows, cell, change) {
  const x = xOf(cell);
  const letters = rows.map((row) => row[x]);
  change(letters, yOf(cell));
  return rows.map((row, y) => row.slice(0, x) + letters[y] + row.slice(x + 1));
}

/** @type {(rows: string[], cell: number, letter: string) => string[]} */
export function paint(rows, cell, letter) {
  return changeColumn(rows, cell, (letters, y) => letters.splice(y, 1, letter));
}

/**
 * Lifts the stack on `cell` to make room. Gives nothing when the stack already reaches the top.
 * @param {string[]} rows
 * @param {number} cell
 * @param {string} letter
 */
export function insert(rows, cell, letter) {
  const gap = rows.findLastIndex((row, y) => y <= yOf(cell) && row[xOf(cell)] === EMPTY);
  if (gap < 0) return undefined;
  return changeColumn(rows, cell, (letters, y) => {
    letters.splice(gap, 1);
    letters.splice(y, 0, letter);
  });
}

/**
 * Takes a cell out and lowers all that is above it.
 * @param {string[]} rows
 * @param {number} cell
 */
export function remove(rows, cell) {
  return changeColumn(rows, cell, (letters, y) => {
    letters.splice(y, 1);
    letters.unshift(EMPTY);
  });
}

/**
 * What is pushed over the edge is lost.
 * @param {string[]} rows
 * @param {number} right
 * @param {number} down
 */
export function shift(rows, right, down) {
  return rows.map((row, y) => Array.from(row, (_, x) => rows[y - down]?.[x - right] ?? EMPTY).join(""));
}

/** @param {string[]} rows */
export const countPuyo = (rows) => rows.join("").replaceAll(EMPTY, "").length;
