import { readFileSync } from "node:fs";
import * as engine from "../../www/pkg/chainlab.js";

export { engine };

export const wasm = engine.initSync({
  module: readFileSync(new URL("../../www/pkg/chainlab_bg.wasm", import.meta.url)),
});

export const SAMPLE = [".Y....", ".YG...", "RRYG..", "RRYGG."];

export const PUZZLE = {
  rows: ["G.....", "RRR...", "GGG..O"],
  queue: [{ pair: "BY", column: 6, child: "up" }, { nuisance: [0, 0, 0, 0, 0, 1] }, { pair: "RB" }],
  goal: { kind: "chain", n: 2, at_least: true, color: "G", clear: "R" },
};

/** So full that the coach has little to think about. */
const MATCH = {
  pairs: [{ pair: "RG" }],
  moves: [[{ pair: "RG", column: 1, child: "up" }], [{ wait: 4 }]],
  seed: 1,
  pace: [2, 3],
  rows: [["RRR..."], ["O....."]],
};
/** The first side tops out, and could have waited for the second to. */
const LOST_MATCH = {
  pairs: [{ pair: "RG" }],
  moves: [[{ pair: "RG", column: 3, child: "up" }], [{ wait: 9 }]],
  rows: [Array(10).fill("..O..."), Array(11).fill("OOOOOO")],
};
const CROWDED = {
  rows: ["OO..OO", "OO..OO", ...Array(11).fill("OOOOOO")].with(2, "OORROO"),
  queue: [{ pair: "RR", column: 3, child: "up" }],
};

const MISSED = { rows: SAMPLE.with(2, ".RYG.."), queue: [{ pair: "RR", column: 6, child: "up" }] };

const RULES = {
  rules: "official",
  jail: "wait",
  jail_ends_turn: true,
  three_doubles: true,
  back3_draws: false,
  freeing_double_rolls_again: true,
  unit: "turn",
  go_to_jail: false,
  edition: "uk_classic",
  chance: [0, "back_3"],
  chest: ["jail"],
};

const { counts: COUNTS } = engine.simulate(6, 1, 1000, { seed: 1 });

const RING = { squares: 4, faces: 2, dice: 2, decks: [{ square: 3, size: 2, to: [2] }] };

const PLAYERS = [
  { cash: 600, deeds: [{ square: 1, houses: 1, mortgaged: false }, { square: 3 }] },
  { cash: 200, deeds: [{ square: 5 }] },
];

/** A good call of each function, with every option given. An area may have fractions, so picture.test.js tests it. */
export const CALLS = {
  count_chains: [SAMPLE.map((row) => [...row]), { drop_first: true }],
  count_chains_batch: [new TextEncoder().encode(SAMPLE.join("").padStart(72, "."))],
  resolve_chain: [SAMPLE.join("\n"), { drop_first: false }],
  find_triggers: [PUZZLE.rows, { max_added: 1 }],
  generate_chain: [3, { colors: 5, seed: 1 }],
  generate_puzzle: [3, { theme: "dig", seed: 1 }],
  read_position: ["ips.karou.jp/simu/pn.html?9_c1mw2K__x64"],
  read_picture: [{ width: 6, height: 12, data: new Uint8ClampedArray(4 * 72) }, { area: undefined }],
  write_position: [PUZZLE, "chainlab"],
  play_position: [PUZZLE, { all_clear_bonus: true }],
  pattern_queue: [43],
  find_patterns: [["RG", "BY"].map((pair) => ({ pair })), { either_order: true }],
  suggest_moves: [CROWDED, { effort: 1, target: 500, form: ["RG...."], colors: "RGB", queue_ends: false }],
  review_game: [MISSED, { effort: 1, links: 3, colors: "RGY", queue_ends: true }],
  play_match: [MATCH],
  suggest_match_move: [MATCH, { level: 2 }],
  page_match_moment: [MATCH, 3],
  page_match_story: [MATCH],
  page_turning_point: [LOST_MATCH, 1],
  solve_puzzle: [PUZZLE, { max_solutions: 2, max_nodes: 1000 }],
  simulate: [6, 20, 60, { ...RULES, decks: "cycled", seed: 1 }],
  exact_odds: [6, { ...RULES, turns: 30 }],
  board_squares: [],
  rent_table: [1, RULES],
  rent_outlook: [6, PLAYERS, { ...RULES, reserve: 100 }],
  arrivals: [6, RULES],
  odds_from: [6, { square: 10, jailed: true, doubles: 0, failures: 1 }, 2, { ...RULES, targets: [16] }],
  transition_matrix: [1, RULES],
  ring_odds: [RING, { start: 1, turns: 2 }],
  test_grids: [13, { seed: 1 }],
  diagnose_counts: [6, COUNTS, { visits: 1000 }],
  page_diagnosis: [6, COUNTS.join(" "), { visits: 1000 }],
  page_topics: [],
  page_smaller_grids: [SAMPLE],
  page_suspect: [[{ rows: SAMPLE, answer: 4 }]],
  page_text_limit: [],
  page_facts: [],
  page_play_on: [PUZZLE, { score: 40, splits: 1, total: 4, is_bonus_due: true, is_over: false }],
  page_pattern_opening: [1, "ABAB"],
  page_progress: [MISSED, { links: 3, form: "stairs" }],
  page_mirror: [PUZZLE],
  page_swap_colors: [PUZZLE, "R", "G"],
  page_timeline: [["R.....", "......", ...SAMPLE], { drop_first: false }],
  page_miss: [PUZZLE],
  page_guess_miss: [PUZZLE, { color: "B", column: 4 }],
  page_solve_after: [PUZZLE, 1],
  page_plan_fates: [PUZZLE],
  page_first_length: [PUZZLE, 0],
  page_landing: [SAMPLE, [{ color: "R", column: 6 }]],
  page_steer: [6, "up", 1],
  page_can_reach: [SAMPLE, { pair: "RG", column: 1, child: "up" }],
  page_random_queue: [1, 3, 4],
  page_without_trigger: [SAMPLE],
  page_board: [],
  page_investments: [6, 3, RULES],
  page_holdings: [PLAYERS],
  page_edit_deeds: [PLAYERS, [5], { owner: 0 }],
  page_building_advice: [6, PLAYERS, { place: 40, turns: 2 }, { reserve: 100 }],
  page_trade: [6, PLAYERS, { partner: 1, squares: [5], pay: 200, get: 0 }, { reserve: 100 }],
  page_traffic: [6, RULES],
  page_lesson_limits: [],
  page_spread: [{ faces: 6, rules: {} }, 0, 7],
  page_entries: [{ ring: RING }, 2],
  page_entry: [{ ring: RING }, 1, 0, 2],
  page_luck: [{ ring: RING }, 0, 1, 84],
  page_journey: [{ ring: RING }, 0, 84, 10],
  page_exposures: [6, 0, 1, [{ square: 16, level: 4 }], {}],
  page_plan: [6, 20, 60, { seed: 1 }],
};

/** Copies of `value` with one part, at any depth, replaced. */
export function* withOnePartReplaced(value, replacement) {
  if (typeof value !== "object" || ArrayBuffer.isView(value)) return;
  for (const key of Object.keys(value)) {
    for (const part of [replacement, ...withOnePartReplaced(value[key], replacement)]) {
      yield Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: part });
    }
  }
}
