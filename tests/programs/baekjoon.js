// Baekjoon problem 11559 as someone might write it, with each known mistake. It shares nothing with the engine.
// Usage: node baekjoon.js [MISTAKE] < grid
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const RIGHT = {
  colors: "RGBYP",
  steps: [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ],
  isInside: (y, x) => y >= 0 && y < 12 && x >= 0 && x < 6,
  starts: () => [...Array(72).keys()].map((cell) => [Math.floor(cell / 6), cell % 6]),
  markOf: String,
  pops: (group) => group.length >= 4,
  remove(grid, group) {
    for (const [y, x] of group) grid[y][x] = ".";
  },
  fall(grid, x) {
    const puyo = grid.map((row) => row[x]).filter((cell) => cell !== ".");
    for (let y = 11; y >= 0; y--) grid[y][x] = puyo.pop() ?? ".";
  },
  links: (groups) => Math.min(groups, 1),
  first: 0,
};

function shiftDown(grid, y, x) {
  for (let above = y; above > 0; above--) grid[above][x] = grid[above - 1][x];
}

export const MISTAKES = {
  scrambled_fall: {
    fall(grid, x) {
      for (let y = 11; y > 0; y--) {
        if (grid[y][x] !== ".") continue;
        for (let above = y - 1; above >= 0; above--) {
          if (grid[above][x] !== ".") [grid[y][x], grid[above][x]] = [grid[above][x], grid[y][x]];
        }
      }
    },
  },
  top_not_cleared: {
    fall(grid, x) {
      for (let y = 1; y < 12; y++) if (grid[y][x] === ".") shiftDown(grid, y, x);
    },
  },
  depth_for_size: { pops: (group) => group.some(([, , depth]) => depth >= 4) },
  stops_at_sparse_row: {
    starts(grid) {
      const sparse = grid.findLastIndex((row) => row.filter((cell) => cell === ".").length >= 5);
      return RIGHT.starts().filter(([y]) => y > sparse);
    },
  },
  skips_top_row: { starts: () => RIGHT.starts().slice(6) },
  missing_direction: { steps: RIGHT.steps.toSpliced(1, 1) },
  stale_places: {
    remove(grid, group) {
      for (const [y, x] of group) {
        shiftDown(grid, y, x);
        grid[0][x] = ".";
      }
    },
  },
  skips_column: { starts: () => RIGHT.starts().filter(([, x]) => x < 5) },
  groups_as_links: { links: (groups) => groups },
  falls_between_groups: { fallsAtOnce: true },
  short_fall: {
    fall(grid, x) {
      for (let y = 11; y > 0; y--) if (grid[y][x] === ".") [grid[y][x], grid[y - 1][x]] = [grid[y - 1][x], "."];
    },
  },
  only_first_link: { keepsMarks: true },
  shared_marks: { markOf: ([, x]) => x },
  needs_five: { pops: (group) => group.length > 4 },
  exactly_four: { pops: (group) => group.length === 4 },
  pops_three: { pops: (group) => group.length >= 3 },
  diagonals: { steps: [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => [down, right])) },
  wraps_around: { isInside: (y, x) => RIGHT.isInside(y, x === -1 ? 5 : x) },
  no_purple: { colors: "RGBY" },
  one_too_many: { first: 1 },
};

const withoutCells = (isOut) => ({
  isInside: (y, x) => RIGHT.isInside(y, x) && !isOut(y, x),
  starts: () => RIGHT.starts().filter((cell) => !isOut(...cell)),
});

/** Other ways of making a known mistake, each with its name. */
export const VARIANTS = [
  [
    "stale_places",
    {
      remove: (grid, group) =>
        MISTAKES.stale_places.remove(
          grid,
          group.toSorted(([one], [other]) => one - other),
        ),
    },
  ],
  ["only_first_link", { fall() {} }],
];

/** Mistakes that chainlab has no name for. */
export const UNKNOWN_MISTAKES = {
  "only the lowest gap closes": {
    fall(grid, x) {
      const gap = grid.findLastIndex((row) => row[x] === ".");
      for (let times = 0; times < gap && grid[gap][x] === "."; times++) {
        shiftDown(grid, gap, x);
        grid[0][x] = ".";
      }
    },
  },
  "the third column does not fall": { fall: (grid, x) => x === 2 || RIGHT.fall(grid, x) },
  "the first column does not fall": { fall: (grid, x) => x === 0 || RIGHT.fall(grid, x) },
  "puyo fall up": {
    fall(grid, x) {
      RIGHT.fall(grid.toReversed(), x);
    },
  },
  "a column is turned over as it falls": {
    fall(grid, x) {
      const puyo = grid.map((row) => row[x]).filter((cell) => cell !== ".");
      for (let y = 11; y >= 0; y--) grid[y][x] = puyo.shift() ?? ".";
    },
  },
  "the bottom row is out of bounds": withoutCells((y) => y === 11),
  "the first column is out of bounds": withoutCells((_, x) => x === 0),
  "the top half is out of bounds": withoutCells((y) => y < 6),
  "groups start only on the floor": { starts: () => RIGHT.starts().slice(66) },
  "only four of a group are removed": { remove: (grid, group) => RIGHT.remove(grid, group.slice(0, 4)) },
  "a group's first cell is not removed": { remove: (grid, group) => RIGHT.remove(grid, group.slice(1)) },
  "two puyo pop": { pops: (group) => group.length >= 2 },
  "six puyo are needed": { pops: (group) => group.length >= 6 },
  "yellow is forgotten": { colors: "RGBP" },
  "green is forgotten": { colors: "RBYP" },
  "the count starts at -1": { first: -1 },
  "a link counts at most two groups": { links: (groups) => Math.min(groups, 2) },
  "each link counts twice": { links: () => 2 },
};

function groupAt(program, grid, seen, start) {
  const group = [[...start, 1]];
  seen.add(program.markOf(start));
  for (const [y, x, depth] of group) {
    for (const [down, right] of program.steps) {
      const next = [y + down, (x + right + 6) % 6];
      if (!program.isInside(y + down, x + right) || seen.has(program.markOf(next))) continue;
      if (grid[next[0]][next[1]] !== grid[y][x]) continue;
      seen.add(program.markOf(next));
      group.push([...next, depth + 1]);
    }
  }
  return group;
}

/** `mistake` is the name of a known one, or the changes that make one. */
export function countLinks(rows, mistake) {
  const program = { ...RIGHT, ...(MISTAKES[mistake] ?? mistake) };
  const [grid, seen] = [rows.map((row) => [...row]), new Set()];
  function settle(groups) {
    for (const group of groups) program.remove(grid, group);
    for (let x = 0; x < 6; x++) program.fall(grid, x);
  }
  for (let count = program.first; ; ) {
    const groups = [];
    if (!program.keepsMarks) seen.clear();
    for (const [y, x] of program.starts(grid)) {
      if (!program.colors.includes(grid[y][x]) || seen.has(program.markOf([y, x]))) continue;
      const group = groupAt(program, grid, seen, [y, x]);
      if (program.pops(group) && groups.push(group) && program.fallsAtOnce) settle([group]);
    }
    if (groups.length === 0) return count;
    if (!program.fallsAtOnce) settle(groups);
    count += program.links(groups.length);
  }
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  console.log(countLinks(readFileSync(0, "utf8").trim().split("\n"), process.argv[2]));
}
