// Draws the boards of other games, whose round pieces in a lattice could be taken for puyo.
import { createCanvas, mix, ofHue } from "./canvas.js";
import { BLACK, WHITE } from "./fields.js";

/** A board on a page. `disc` draws in a cell, counted from the top left. */
function emptyBoard([columns, rows], color, random) {
  const [cell, page] = [random.between(20, 48), random.pick([WHITE, [24, 24, 30], [235, 225, 200]])];
  const [x, y] = [random.between(0.3, 3) * cell, random.pick([0.3, 1.5, 7]) * cell];
  const area = { x, y, width: columns * cell, height: rows * cell };
  const canvas = createCanvas(Math.ceil(2 * x + area.width), Math.ceil(y + area.height + x), page);
  const rim = random.between(0, 0.25) * cell;
  canvas.box(x + area.width / 2, y + area.height / 2, area.width / 2 + rim, area.height / 2 + rim, color, rim);
  const middle = (column, row) => [x + (column + 0.5) * cell, y + (row + 0.5) * cell];
  return {
    picture: canvas.picture,
    area,
    cell,
    page,
    cells: Array.from({ length: columns * rows }, (_, at) => [at % columns, Math.floor(at / columns)]),
    disc: (column, row, radius, color) => canvas.oval(...middle(column, row), radius * cell, radius * cell, color),
    box: (column, row, across, down, color) => canvas.box(...middle(column, row), across * cell, down * cell, color),
  };
}

const BOARDS = {
  connectFour(random) {
    const board = emptyBoard([7, 6], ofHue(random.between(205, 235), 0.85, random.between(0.6, 1)), random);
    const [radius, hole] = [random.between(0.36, 0.45), random.pick([board.page, WHITE, [15, 25, 70]])];
    for (const cell of board.cells) board.disc(...cell, radius, hole);
    const [heights, moves] = [Array(7).fill(0), 4 + random.below(36)];
    for (let move = 0; move < moves; move++) {
      const column = random.pick([0, 1, 2, 2, 3, 3, 3, 4, 4, 5, 6].filter((column) => heights[column] < 6));
      const [row, color] = [5 - heights[column]++, ofHue(move % 2 ? 52 : 0, 0.9, 0.95)];
      board.disc(column, row, radius, mix(color, BLACK, 0.2));
      board.disc(column, row, radius - 0.08, color);
    }
    return board;
  },
  othello(random) {
    const [board, reach] = [emptyBoard([8, 8], BLACK, random), random.between(2, 6)];
    const felt = ofHue(140, 0.9, random.between(0.4, 0.7));
    for (const [column, row] of board.cells) {
      board.box(column, row, 0.47, 0.47, felt);
      if (Math.hypot(column - 3.5, row - 3.5) < reach * random.between(0.7, 1))
        board.disc(column, row, 0.42, random.pick([BLACK, WHITE]));
    }
    return board;
  },
  go(random) {
    const [lines, share] = [random.pick([9, 13]), random.between(0.2, 0.8)];
    const board = emptyBoard([lines, lines], ofHue(38, 0.55, 0.87), random);
    for (const cell of board.cells) {
      board.box(...cell, 0.5, 0.025, BLACK);
      board.box(...cell, 0.025, 0.5, BLACK);
      if (random.next() < share) board.disc(...cell, 0.47, random.pick([[20, 20, 20], WHITE]));
    }
    return board;
  },
  matchThree(random) {
    const [side, ground] = [7 + random.below(3), ofHue(random.between(0, 360), 0.5, 0.25)];
    const board = emptyBoard([side, side], ground, random);
    for (const [column, row] of board.cells) {
      const color = ofHue(random.pick([0, 28, 55, 125, 215, 290]), 0.85, 0.95);
      if ((column + row) % 2) board.box(column, row, 0.5, 0.5, mix(ground, WHITE, 0.08));
      board.disc(column, row, 0.42, color);
      board.disc(column - 0.12, row - 0.14, 0.12, mix(color, WHITE, 0.7));
    }
    return board;
  },
};

export const GAMES = Object.keys(BOARDS);

/** Its `outline` is where a field would stand on the board's bottom left corner. */
export function drawBoard(game, random) {
  const { picture, area, cell } = BOARDS[game](random);
  return { picture, outline: { x: area.x, y: area.y + area.height - 12 * cell, width: 6 * cell, height: 12 * cell } };
}
