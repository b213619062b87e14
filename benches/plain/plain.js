// Ordinary JavaScript solutions, on typed arrays, for the benchmark to compare the engines with.

const WIDTH = 6;
const CELLS = 72;
const EMPTY = ".".charCodeAt(0);
const JAIL = 10;

const grid = new Uint8Array(CELLS);
const unvisited = new Uint8Array(CELLS);

/** @param {Uint8Array} cells */
export function countChains(cells) {
  grid.set(cells);
  let links = 0;
  for (; removeGroups(); links++) {
    for (let column = 0; column < WIDTH; column++) {
      let landing = CELLS + column;
      for (let cell = CELLS - WIDTH + column; cell >= 0; cell -= WIDTH) {
        const color = grid[cell];
        if (color === EMPTY) continue;
        landing -= WIDTH;
        grid[cell] = EMPTY;
        grid[landing] = color;
      }
    }
  }
  return links;
}

const group = new Uint8Array(CELLS);

function removeGroups() {
  unvisited.set(grid);
  let hasRemoved = false;
  for (let first = 0; first < CELLS; first++) {
    const size = unvisited[first] === EMPTY ? 0 : flood(first, unvisited[first], 0);
    if (size < 4) continue;
    for (let member = 0; member < size; member++) grid[group[member]] = EMPTY;
    hasRemoved = true;
  }
  return hasRemoved;
}

/**
 * Adds the cell's group to the first `size` entries of `group`, and gives the new size.
 * @param {number} cell
 * @param {number} color
 * @param {number} size
 * @returns {number}
 */
function flood(cell, color, size) {
  if (unvisited[cell] !== color) return size;
  unvisited[cell] = EMPTY;
  group[size] = cell;
  let grown = size + 1;
  if (cell >= WIDTH) grown = flood(cell - WIDTH, color, grown);
  if (cell < CELLS - WIDTH) grown = flood(cell + WIDTH, color, grown);
  if (cell % WIDTH > 0) grown = flood(cell - 1, color, grown);
  return cell % WIDTH < WIDTH - 1 ? flood(cell + 1, color, grown) : grown;
}

/** @type {Record<number, number[]>} Where the moving cards of each card square lead. */
const CARDS = {
  2: [0, JAIL],
  7: [0, JAIL, 11, 24, 39, 5, 15, 15, 12, 4],
  17: [0, JAIL],
  22: [0, JAIL, 11, 24, 39, 5, 25, 25, 28, 19],
  33: [0, JAIL],
  36: [0, JAIL, 11, 24, 39, 5, 5, 5, 12, 33],
};

/**
 * Visits to each square.
 * @param {number} faces
 * @param {number} games
 * @param {number} turns
 */
export function simulate(faces, games, turns) {
  /** @param {number} limit */
  const below = (limit) => (Math.random() * limit) | 0;
  const visits = new Float64Array(40);
  const [chance, chest] = [new Uint8Array(16), new Uint8Array(16)];
  for (let game = 0; game < games; game++) {
    for (const deck of [chance, chest]) {
      for (let card = 0; card < 16; card++) {
        const place = below(card + 1);
        deck[card] = deck[place];
        deck[place] = card;
      }
    }
    for (let turn = 0, square = 0, doubles = 0, chances = 0, chests = 0; turn < turns; ) {
      const first = below(faces);
      const second = below(faces);
      doubles = first === second ? doubles + 1 : 0;
      square = (square + first + second + 2) % 40;
      if (doubles === 3 || square === 30) square = JAIL;
      if (square === 7 || square === 22 || square === 36) square = CARDS[square][chance[chances++ % 16]] ?? square;
      if (square === 2 || square === 17 || square === 33) square = CARDS[square][chest[chests++ % 16]] ?? square;
      doubles %= 3;
      visits[square]++;
      if (doubles === 0) turn++;
    }
  }
  return [...visits];
}
