// All that this tab asks of the engine.
export {
  arrivals,
  odds_from,
  PageRun,
  PageShare,
  page_board,
  page_cards,
  page_changes,
  page_facts,
  page_investments,
  page_plan,
  page_rent_from,
  page_spread,
  rent_table,
  transition_matrix,
} from "../pkg/chainlab.js";
