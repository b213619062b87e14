// The package's surface: the engine without the exports that only serve chainlab's own page.
import { functions } from "./loading.js";

export { init as default, initSync } from "./loading.js";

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
  odds_from,
  pattern_queue,
  play_position,
  read_picture,
  read_position,
  rent_table,
  resolve_chain,
  review_game,
  simulate,
  solve_puzzle,
  suggest_moves,
  test_grids,
  transition_matrix,
  write_position,
} = functions;
