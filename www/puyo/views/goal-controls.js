import { labelled, select } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { errorLine } from "../../common/error-line.js";
import { words } from "../../common/language.js";
import { readWholeNumber } from "../../common/typed-number.js";
import { setGoal } from "../model/editing.js";
import { facts } from "../model/facts.js";
import { colorNames } from "../wording/describe.js";

/** @import { Color, Goal, GoalKind } from "../../pkg/chainlab.js" */

/** @param {import("../model/state.js").Store} store */
export function goalControls({ update, watch }) {
  const text = words.puyo.goal;
  const targets = { ...text.targets, ...colorNames() };
  const kind = select({ "": text.nothing, ...text.kinds });
  const bound = select(text.bounds);
  const number = html("input", { type: "text", inputmode: "numeric", size: 3, value: 2 });
  const color = select(targets);
  const clear = select({ "": text.nothing, ...targets });
  const error = errorLine(number);
  const colorLabel = labelled(text.among, color);
  const amount = html(
    "div",
    { class: "puyo-fields" },
    labelled(text.reach, bound),
    labelled(text.number, number),
    colorLabel,
  );

  function showWhatApplies() {
    amount.hidden = !kind.value;
    colorLabel.hidden = !facts().kinds_with_color.includes(/** @type {GoalKind} */ (kind.value));
  }

  function read() {
    showWhatApplies();
    /** @type {Goal} */
    const goal = {};
    if (kind.value) {
      goal.kind = /** @type {GoalKind} */ (kind.value);
      goal.n = readWholeNumber(number.value);
      goal.at_least = bound.value === "atLeast";
      if (!colorLabel.hidden) goal.color = /** @type {Color} */ (color.value);
    }
    if (clear.value) goal.clear = /** @type {Color} */ (clear.value);
    update(setGoal, goal.kind || goal.clear ? goal : undefined);
  }

  watch(
    ({ work }) => [work.goal],
    (goal) => {
      kind.value = goal?.kind ?? "";
      bound.value = goal?.at_least ? "atLeast" : "exactly";
      number.value = String(goal?.n ?? 2);
      color.value = goal?.color ?? "any";
      clear.value = goal?.clear ?? "";
      showWhatApplies();
      error.clear();
    },
  );
  const element = html(
    "div",
    { class: "stack" },
    labelled(text.count, kind),
    amount,
    error.element,
    labelled(text.clear, clear),
  );
  element.addEventListener("change", () => error.attempt(read));
  return element;
}
