// The package's surface: the Monopoly exports, without those that only serve chainlab's own page.
import * as engine from "../../www/pkg/monopoly.js";
import { guarded } from "../loading.js";

const all = guarded(engine, "monopoly");

export default all.default;
export const {
  arrivals,
  board_squares,
  diagnose_counts,
  exact_odds,
  initSync,
  odds_from,
  rent_outlook,
  rent_table,
  ring_odds,
  simulate,
  transition_matrix,
} = all;
