// The boxes in which money is typed.
import { errorLine, labelled, textBox } from "../../../../common/controls.js";
import { inFull } from "../../../../common/format.js";
import { html } from "../../../../common/html.js";
import { MOST_CASH } from "../../../core/my-game.js";
import { cash } from "../../../core/wording.js";
import { choices } from "../question.js";
import { playersOf, setCash } from "./players.js";
import { leaveSum, typeSum, typingOf } from "./typed-cash.js";
import { signOf } from "./wording.js";

/** @import { View } from "../../../../common/html.js" */
/** @import { Tab } from "../../../core/question.js" */
/** @import { State } from "../../../core/state.js" */
/** @import { Sum } from "./typed-cash.js" */

/** @type {(state: State, player: number) => Sum} */
export const cashOf = (state, player) => ({
  name: `cash-${player}`,
  value: playersOf(state)[player].cash,
  set: (state, cash, isMore) => setCash(state, player, cash, isMore),
});

/** @type {(state: State, name: "reserve" | "pay" | "get") => Sum} */
export const chosenSum = (state, name) => ({
  name,
  value: choices.of(state)[name],
  set: (state, cash) => choices.set(state, { [name]: cash }),
});

/** @type {(state: State, sum: Sum) => import("../../../../locales/locale.js").Wording | undefined} */
const errorOf = (state, sum) =>
  typingOf(state, sum)?.isLeft
    ? (words) => words.building.notMoney({ most: MOST_CASH, kept: cash(state, sum.value) })
    : undefined;

/** @param {Sum} sum */
const errorId = ({ name }) => `monopoly-${name}-error`;

/** @param {{ target: HTMLInputElement }} event So that typing replaces the old sum. */
const selectAll = ({ target }) => target.select();

/** @type {(tab: Tab, sum: Sum, label?: string) => View} */
export function cashBox({ state, update }, sum, label) {
  const binding = {
    value: typingOf(state, sum)?.text ?? inFull(sum.value),
    set: (/** @type {string} */ text) => update(typeSum, sum, text),
  };
  const box = textBox(binding, {
    name: sum.name,
    label,
    isNumeric: true,
    onLeave: () => update(leaveSum, sum.name),
    errorId: errorOf(state, sum) && errorId(sum),
  });
  return html`<span class="cash" @focusin=${selectAll}
    ><span aria-hidden="true">${signOf(state)}</span>${box}</span>`;
}

/** @type {(state: State, sums: Sum[]) => View} */
export const cashErrors = (state, sums) => sums.map((sum) => errorLine(errorOf(state, sum), errorId(sum)));

/** @type {(tab: Tab, boxes: [string, Sum][]) => View} A row of boxes, each under its caption. */
export const cashRow = (tab, boxes) =>
  html`<div class="stack tight sums">
    <div class="row at-foot">${boxes.map(([caption, sum]) => labelled(caption, cashBox(tab, sum)))}</div>
    ${cashErrors(
      tab.state,
      boxes.map(([, sum]) => sum),
    )}
  </div>`;
