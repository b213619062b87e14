// The package's surface: the engine without the exports that only serve chainlab's own page.
export {
  count_chains,
  count_chains_batch,
  default,
  exact_odds,
  find_triggers,
  generate_chain,
  initSync,
  play_position,
  read_position,
  rent_table,
  resolve_chain,
  simulate,
  solve_puzzle,
  write_position,
} from "../www/pkg/chainlab.js";
