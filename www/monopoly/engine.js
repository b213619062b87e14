// All that this tab asks of the engine.
export {
  PageRun,
  PageShare,
  page_board,
  page_changes,
  page_exposures,
  page_investments,
  page_plan,
  page_spread,
  page_traffic,
  rent_table,
  transition_matrix,
} from "../pkg/chainlab.js";
