// The time that composing a puzzle takes, level by level.
import * as engine from "../www/pkg/chainlab.js";
import { check, figure, median } from "./measure.js";

/** @type {engine.Theme[]} */
const THEMES = ["chain", "all_clear", "dig", "at_once", "tail", "head"];
const SEEDS = 25;

/** @type {(level: number, theme: engine.Theme, seed: number) => number} */
function millisecondsFor(level, theme, seed) {
  const start = performance.now();
  const { position } = engine.generate_puzzle(level, { theme, seed });
  const elapsed = performance.now() - start;
  const { solutions, complete } = engine.solve_puzzle(position);
  check(complete && solutions.length === 1, `level ${level}, ${theme}, seed ${seed}`);
  return elapsed;
}

/** @returns {import("./measure.js").Table} */
export function measureComposer() {
  const { level, drill_level } = engine.page_facts().limits;
  const rows = Array.from({ length: level.max }, (_, index) => {
    const times = THEMES.slice(0, index + 1 < drill_level.min ? -2 : undefined).map((theme) =>
      Array.from({ length: SEEDS }, (_, seed) => millisecondsFor(index + 1, theme, seed)),
    );
    return [index + 1, median(times.flat()), Math.max(...times.flat()), ...times.map(median)].map(figure);
  });
  return { title: "Composing puzzles, ms", head: ["Level", "Median", "Worst", ...THEMES], rows };
}
