// The opponent's time for a move, at each level, over a few matches against level 4.
import * as engine from "../www/pkg/chainlab.js";
import { figure, median } from "./measure.js";

const PATTERNS = [43, 44, 45];
const LEVELS = [1, 2, 3, 4, 5];
const RIVAL = 4;

/** @type {(level: number, pattern: number) => number[]} The milliseconds of each of the first side's moves. */
function play(level, pattern) {
  /** @type {engine.Match} */
  const match = { pairs: engine.pattern_queue(pattern), seed: pattern, moves: [[], []] };
  const times = [];
  for (let { turn } = engine.play_match(match); turn !== null; { turn } = engine.play_match(match)) {
    const start = performance.now();
    const { column, child } = engine.suggest_match_move(match, { level: turn === 0 ? level : RIVAL });
    if (turn === 0) times.push(performance.now() - start);
    match.moves[turn].push({ ...match.pairs[match.moves[turn].length % match.pairs.length], column, child });
  }
  return times;
}

/** @returns {import("./measure.js").Table} */
export function measureOpponent() {
  const rows = LEVELS.map((level) => {
    const times = PATTERNS.flatMap((pattern) => play(level, pattern));
    return [level, times.length, median(times), Math.max(...times)].map(figure);
  });
  return { title: "The opponent", head: ["Level", "Moves", "Median, ms a move", "Slowest, ms"], rows };
}
