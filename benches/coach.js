// The coach over one game, for each effort and for some aims.
import * as engine from "../www/pkg/chainlab.js";
import { check, figure } from "./measure.js";

const PATTERN = 43;
const COLORS = "RGYP";
const IN_SIGHT = 3;
const MOST_MOVES = 50;
const ENOUGH_POINTS = 80_000;

/** @type {Record<string, engine.CoachOptions>} Each is compared with the first. */
const AIMS = {
  "Largest chain": {},
  "The same, effort 1": { effort: 1 },
  "The same, effort 3": { effort: 3 },
  "5 links": { links: 5 },
  "10 links": { links: 10 },
  "10 links, GTR": { links: 10, form: "gtr" },
  "10 links, stairs": { links: 10, form: "stairs" },
  "Largest chain, GTR": { form: "gtr" },
};

/** @param {engine.CoachOptions} aim */
function play(aim) {
  const [pairs, options] = [engine.pattern_queue(PATTERN), { ...aim, colors: COLORS }];
  /** @type {engine.Step[]} */
  const moves = [];
  const start = performance.now();
  let [rows, last] = [["......"], { chains: 0, score: 0 }];
  while (moves.length < MOST_MOVES && (aim.links ? last.chains < aim.links : last.score < ENOUGH_POINTS)) {
    const [{ plan }] = engine.suggest_moves(
      { rows, queue: pairs.slice(moves.length, moves.length + IN_SIGHT) },
      options,
    );
    const played = engine.play_position({ rows, queue: plan.slice(0, 1) });
    check(played.verdict === "unsolved", `the coach's move ${moves.length + 1}`);
    [rows, last] = [played.rows, played.moves[0]];
    moves.push(plan[0]);
  }
  return { moves: moves.length, score: last.score, milliseconds: (performance.now() - start) / moves.length };
}

/** @returns {import("./measure.js").Table} */
export function measureCoach() {
  const games = Object.values(AIMS).map(play);
  const rows = games.map(({ moves, score, milliseconds }, index) => [
    Object.keys(AIMS)[index],
    ...[moves, score, milliseconds].map(figure),
    `${figure(milliseconds / games[0].milliseconds)}x`,
  ]);
  return { title: "The coach", head: ["Aim", "Moves", "Last chain", "ms a move", "Against the first"], rows };
}
