// The package's surface: the Puyo exports, without those that only serve chainlab's own page.
import * as engine from "../../www/pkg/puyo.js";
import { guarded } from "../loading.js";

const all = guarded(engine, "puyo");

export default all.default;
export const {
  count_chains,
  count_chains_batch,
  find_patterns,
  find_triggers,
  generate_chain,
  generate_puzzle,
  initSync,
  pattern_queue,
  play_match,
  play_position,
  read_picture,
  read_position,
  resolve_chain,
  review_game,
  solve_puzzle,
  suggest_match_move,
  suggest_moves,
  test_grids,
  write_position,
} = all;
