// The package's surface: both games' exports, without those that only serve chainlab's own page.
import * as engine from "../www/pkg/chainlab.js";
import { guarded } from "./loading.js";

const all = guarded(engine, "chainlab");

export default all.default;
export const {
  arrivals,
  board_squares,
  count_chains,
  count_chains_batch,
  diagnose_counts,
  exact_odds,
  find_patterns,
  find_triggers,
  generate_chain,
  generate_puzzle,
  initSync,
  odds_from,
  pattern_queue,
  play_match,
  play_position,
  read_picture,
  read_position,
  rent_outlook,
  rent_table,
  ring_odds,
  resolve_chain,
  review_game,
  simulate,
  solve_puzzle,
  suggest_match_move,
  suggest_moves,
  test_grids,
  transition_matrix,
  write_position,
} = all;
