import { generate_chain, page_without_trigger } from "../../../../pkg/puyo.js";
import { randomSeed, USUAL_COLORS } from "../../../core/deal.js";

/** @type {(links: number, seed?: number) => import("../../../core/task.js").UrlData} */
export function exerciseData(links, seed = randomSeed()) {
  const rows = page_without_trigger(generate_chain(links, { colors: USUAL_COLORS, seed }).rows);
  return {
    rows,
    queue: [],
    parameters: { task: "exercise", find: String(links), from: `${links}.${USUAL_COLORS}.${seed}` },
  };
}
