// Seeded inputs for the benchmark.
import { seededRandom } from "../tests/random.js";
import { count_chains, generate_chain, page_can_reach } from "../www/pkg/chainlab.js";

/** @import { PairStep, Position } from "../www/pkg/chainlab.js" */

const { below, pick } = seededRandom(11559);

/** @param {() => number} height Gives the height of each column in turn. */
function randomGrid(height) {
  const heights = Array.from({ length: 6 }, height);
  /** @param {number} row */
  const cells = (row) => heights.map((height) => (12 - row <= height ? pick("RGBY") : ".")).join("");
  return Array.from({ length: 12 }, (_, row) => cells(row)).join("\n");
}

/** @type {Record<string, () => string>} Each makes the text of a grid of four colors. */
export const GRIDS = {
  "half full": () => randomGrid(() => 4 + below(5)),
  full: () => randomGrid(() => 12),
  "8 to 14 links": () =>
    generate_chain(8 + below(7), { seed: below(1e9) })
      .rows.slice(1)
      .join("\n"),
};

/**
 * A puzzle made by lifting pairs off a generated chain, so that putting them back is a solution.
 * @param {number} steps
 * @returns {Position}
 */
export function makePuzzle(steps) {
  for (;;) {
    const puzzle = tryPuzzle(steps);
    if (puzzle) return puzzle;
  }
}

/**
 * @param {number} steps
 * @returns {Position | undefined}
 */
function tryPuzzle(steps) {
  const links = steps + 2 + below(3);
  const rows = generate_chain(links, { seed: below(1e9) }).rows.map((row) => [...row]);
  /** @param {number} column */
  function lift(column) {
    const row = rows.find((row) => row[column] !== ".");
    return row?.splice(column, 1, ".")[0] ?? "";
  }

  /** @type {PairStep[]} */
  const queue = [];
  while (queue.length < steps) {
    const column = below(5);
    const child = below(2) ? "up" : "right";
    const pair = [lift(child === "up" ? column : column + 1), lift(column)].reverse().join("");
    const isReachable = [1, 2, 3, 4, 5, 6].every((column) =>
      page_can_reach(rows, { pair: "RG", column, child: "down" }),
    );
    if (pair.length < 2 || count_chains(rows) > 0 || !isReachable) return undefined;
    queue.unshift({ pair });
  }
  return { rows: rows.map((row) => row.join("")), queue, goal: { kind: "chain", n: links } };
}
