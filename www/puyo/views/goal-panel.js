import { disclosure, labelled, select } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { play_position } from "../../pkg/chainlab.js";
import { commit } from "../model/history.js";
import { errorLine } from "./widgets.js";
import { COLOR_NAMES, refusal } from "./words.js";

/** @import { Color, Goal, GoalKind } from "../../pkg/chainlab.js" */

/** @type {Record<GoalKind | "", string>} */
const KINDS = {
  "": "nothing",
  chain: "links in a chain",
  colors_at_once: "colors at once",
  count_at_once: "puyo at once",
  groups_at_once: "groups at once",
  group_size: "puyo in one group",
  total_colors: "colors in total",
  total_count: "puyo in total",
};
const KINDS_WITH_COLOR = ["count_at_once", "groups_at_once", "group_size", "total_count"];
const COLORS = { any: "all puyo", colored: "colored", nuisance: "nuisance", ...COLOR_NAMES };

/** @param {import("../model/store.js").Store} store */
export function goalPanel({ state, update, watch }) {
  const kind = select(KINDS);
  const bound = select({ exactly: "exactly", at_least: "at least" });
  const number = html("input", { type: "text", inputmode: "numeric", size: 3, value: 2 });
  const color = select(COLORS);
  const clear = select({ "": "nothing", ...COLORS });
  const error = errorLine(number);
  const colorLabel = labelled("Among", color);
  const amount = html(
    "div",
    { class: "puyo-fields" },
    labelled("Reach", bound),
    labelled("Number", number),
    colorLabel,
  );

  function showWhatApplies() {
    amount.hidden = !kind.value;
    colorLabel.hidden = !KINDS_WITH_COLOR.includes(kind.value);
  }

  function read() {
    showWhatApplies();
    /** @type {Goal} */
    const goal = {};
    if (kind.value) {
      if (!/^\d+$/.test(number.value.trim())) throw refusal("The goal needs a whole number, such as 3.");
      goal.kind = /** @type {GoalKind} */ (kind.value);
      goal.n = Number(number.value);
      goal.at_least = bound.value === "at_least";
      if (!colorLabel.hidden) goal.color = /** @type {Color} */ (color.value);
    }
    if (clear.value) goal.clear = /** @type {Color} */ (clear.value);
    if (!goal.kind && !goal.clear) return update(commit, { goal: undefined });
    // Throws if the engine would not take this goal.
    play_position({ rows: state.work.rows, goal });
    update(commit, { goal });
  }

  watch(
    ({ work }) => [work.goal],
    (goal) => {
      kind.value = goal?.kind ?? "";
      bound.value = goal?.at_least ? "at_least" : "exactly";
      number.value = String(goal?.n ?? 2);
      color.value = goal?.color ?? "any";
      clear.value = goal?.clear ?? "";
      showWhatApplies();
      error.clear();
    },
  );
  const element = disclosure(
    "Goal",
    html("p", { class: "hint" }, "Choose what to count or to clear, and the queue becomes a puzzle."),
    labelled("Count", kind),
    amount,
    error.element,
    labelled("And clear", clear),
  );
  element.addEventListener("change", () => error.attempt(read));
  return element;
}
