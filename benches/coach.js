// The coach at each effort, over one game.
import * as engine from "../www/pkg/chainlab.js";
import { check, figure } from "./measure.js";

const PATTERN = 43;
const MOST_MOVES = 50;
const ENOUGH_POINTS = 80_000;

/** @param {number} effort */
function play(effort) {
  const pairs = engine.pattern_queue(PATTERN);
  const start = performance.now();
  let [rows, moves, best] = [["......"], 0, 0];
  for (; moves < MOST_MOVES && best < ENOUGH_POINTS; moves++) {
    const [{ plan }] = engine.suggest_moves({ rows, queue: pairs.slice(moves, moves + 2) }, { effort, colors: "RGYP" });
    const played = engine.play_position({ rows, queue: plan.slice(0, 1) });
    check(played.verdict === "unsolved", `the coach's move ${moves + 1}`);
    [rows, best] = [played.rows, Math.max(best, played.moves[0].score)];
  }
  return { effort, moves, best, milliseconds: (performance.now() - start) / moves };
}

/** @returns {import("./suite.js").Table} */
export function measureCoach() {
  const games = [1, 2, 3].map(play);
  const rows = games.map(({ effort, moves, best, milliseconds }) => [
    ...[effort, moves, best, milliseconds].map(figure),
    `${figure(milliseconds / games[0].milliseconds)}x`,
  ]);
  return { title: "The coach", head: ["Effort", "Moves", "Best chain", "ms a move", "Against effort 1"], rows };
}
