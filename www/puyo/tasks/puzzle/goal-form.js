import { entriesOf, errorLine, labelled, menu, textBox } from "../../../common/controls.js";
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { bind, catchRefusal, defineSlice } from "../../../common/slice.js";
import { readWholeNumber } from "../../../common/typed-number.js";
import { facts } from "../../core/analysis.js";
import { changeStart } from "../../core/moves.js";
import { colorNames } from "../../wording/describe.js";

/** @import { View } from "../../../common/html.js" */
/** @import { Color, Goal } from "../../../pkg/puyo.js" */
/** @import { State, Tab } from "./solver.js" */

/** The form shows the puzzle's goal, except while a number is being typed or has been refused. */
const goalForm = defineSlice(
  (/** @type {State} */ { doc: { goal } }) => ({
    kind: goal?.kind,
    bound: goal?.at_least ? "atLeast" : "exactly",
    number: String(goal?.n ?? 2),
    color: goal?.color ?? "any",
    clear: goal?.clear,
  }),
  (state) => state.doc.root.standing,
);

/** @param {Goal["kind"]} kind */
const factsOf = (kind) => facts().goal_kinds.find((each) => each.kind === kind);

/**
 * Says why no pop can meet a goal, if that is plain from the goal alone.
 * @param {Goal} goal
 */
export function doubtOf({ kind, n = 0, at_least, color }) {
  const [text, known] = [words.puzzle.goal, factsOf(kind)];
  if (!known) return undefined;
  const { colors, counts } = known;
  if (color && colors.length > 0 && !colors.includes(color)) return text.noGroups;
  return (
    (n === 0 || n > counts.max || (n < counts.min && !at_least)) && text.oddNumber({ min: counts.min, max: counts.max })
  );
}

/**
 * Throws if the number cannot be read, or the engine would not take the goal.
 * @param {State} state
 */
function applyGoal(state) {
  const { kind, bound, number, color, clear } = goalForm.of(state);
  const quota = kind && {
    kind,
    n: readWholeNumber(number),
    at_least: bound === "atLeast",
    ...(factsOf(kind)?.colors.includes(color) && { color }),
  };
  changeStart(state, { goal: quota || clear ? { ...quota, clear } : undefined });
  goalForm.reset(state);
}

/** @param {Tab} tab */
export function goalFields(tab) {
  const text = words.puzzle.goal;
  const { kind, color, error } = goalForm.of(tab.state);
  const apply = () => catchRefusal(tab, goalForm, () => tab.update(applyGoal));
  const targets = /** @type {[Color, string][]} */ (entriesOf({ ...text.targets, ...colorNames() }));
  const counted = factsOf(kind)?.colors ?? [];
  // A URL may name a color that this goal cannot count, and the menu must still show it.
  const among = targets.filter(([target]) => counted.includes(target) || target === color);

  /** @type {(key: "kind" | "bound" | "color" | "clear", choices: [string | undefined, string][]) => View} */
  function choice(key, choices) {
    const { value, set } = bind(tab, goalForm, key);
    /** @param {typeof value} chosen */
    function choose(chosen) {
      set(chosen);
      apply();
    }
    return menu(choices, { value, set: choose });
  }

  const number = textBox(bind(tab, goalForm, "number"), {
    isNumeric: true,
    errorId: error && "puyo-goal-error",
    onLeave: apply,
  });
  return html`${labelled(text.count, choice("kind", [[undefined, text.nothing], ...entriesOf(text.kinds)]))}
    <div class="puyo-fields puyo-quota" ?hidden=${!kind}>
      ${labelled(text.bound, choice("bound", entriesOf(text.bounds)))}${labelled(text.number, number)}
      ${counted.length > 0 ? labelled(text.among, choice("color", among)) : nothing}
    </div>
    ${errorLine(error, "puyo-goal-error")}
    ${labelled(text.clear, choice("clear", [[undefined, text.nothing], ...targets]))}`;
}
