// All that this tab asks of the engine.
export {
  PageRun,
  PageShare,
  page_board,
  page_changes,
  page_facts,
  page_investments,
  page_plan,
  rent_table,
} from "../pkg/chainlab.js";
