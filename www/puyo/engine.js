// All that this tab asks of the engine.
export {
  find_triggers,
  generate_chain,
  PageGif,
  PageSearch,
  page_facts,
  page_landing,
  page_mirror,
  page_placements,
  page_random_queue,
  page_swap_colors,
  page_timeline,
  page_without_trigger,
  play_position,
  read_position,
  write_position,
} from "../pkg/chainlab.js";
