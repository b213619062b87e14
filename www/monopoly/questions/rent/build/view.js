// What the user should build, and what it risks.
import { button, hint, labelled, menu, numbersIn } from "../../../../common/controls.js";
import { html, nothing } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { bind } from "../../../../common/slice.js";
import { LARGEST_SIDE } from "../../../charts/board-layout.js";
import { figure } from "../../../charts/figure.js";
import { swatch } from "../../../charts/squares.js";
import { columnHeading, savedTable, scrollingTable } from "../../../charts/table.js";
import { ME, TURNS_AHEAD, token } from "../../../core/my-game.js";
import { placeChoices } from "../../../core/wording.js";
import { applyButton } from "../answer-in-sight.js";
import { boardKey, gameBoard } from "../game/board.js";
import { cashOf, cashRow, chosenSum } from "../game/cash-box.js";
import { replaceGame } from "../game/changes.js";
import { playersOf } from "../game/players.js";
import { choices } from "../question.js";
import { offerOf } from "../trade/offer.js";
import { adviceOf } from "./advice.js";
import { csvRows } from "./csv.js";
import { describeAdvice, describeNext, describeRisks, describeSteps, stepRows, workRows } from "./wording.js";

/** @import { Tab } from "../../../core/question.js" */
/** @import { Sized, State } from "../../../core/state.js" */

/** @param {State & Sized} state */
const board = (state) =>
  gameBoard(state, { players: playersOf(state), build: adviceOf(state).step.build, middle: boardKey("planned") });

/** @param {Tab} tab */
function worksTable({ state, update }) {
  const text = words.building.build;
  const { works, after, step } = adviceOf(state);
  if (works.length === 0) return nothing;
  const rows = workRows(state).map(([name, ...cells], row) => [
    [swatch(state.board[works[row].square].group), name],
    ...cells,
  ]);
  return html`${scrollingTable(text.works, text.workHeadings.map(columnHeading), rows)}
    ${step.is_bank_enough ? nothing : html`<p class="aside warning">${text.shortage}</p>`}
    ${applyButton(text.apply, () => update(replaceGame, after, (words) => words.building.news.built))}`;
}

/** @param {Tab} tab */
function riskPanel(tab) {
  const text = words.building.build;
  const { place, ahead } = words.monopoly.next;
  const places = menu([[undefined, text.anywhere], ...placeChoices(tab.state)], bind(tab, token, "from"));
  return html`<div class="stack">
    <div class="row for-screen">
      ${labelled(place, places)}${labelled(ahead, menu(numbersIn(TURNS_AHEAD), bind(tab, choices, "within")))}
    </div>
    ${describeRisks(tab.state).map((risk) => html`<p class="aside">${risk}</p>`)}
    ${hint(text.riskHelp)}
  </div>`;
}

/** @param {number} share */
const bar = (share) =>
  html`<svg class="bar" aria-hidden="true"><rect width="${100 * share}%" height="4" rx="2" /></svg>`;

/** @param {Tab} tab */
function stepsTable({ state, update }) {
  const text = words.building.build;
  const { steps, chosen, obstacle } = adviceOf(state);
  if (obstacle) return nothing;
  const most = steps[steps.length - 1].gain;
  const rows = stepRows(state).map(({ left, built, gain, risk, later }, index) => {
    const reserve = steps[index].left;
    const options = { label: text.keep({ left }), isPressed: index === chosen };
    return [
      reserve < 0 ? left : button(left, () => update(choices.set, { reserve }), options),
      built,
      [gain, bar(steps[index].gain / most)],
      [risk, later && html`<div class="later">${text.bracketed({ risk: later })}</div>`],
    ];
  });
  return html`<div class="steps">${scrollingTable(describeSteps(state), text.stepHeadings.map(columnHeading), rows)}</div>`;
}

/** @type {import("../building-view.js").BuildingView} */
export const build = {
  needsDeeds: true,
  answer: describeAdvice,

  lead: (tab) =>
    cashRow(tab, [
      [words.building.build.cash, cashOf(tab.state, ME)],
      [words.building.build.reserve, chosenSum(tab.state, "reserve")],
    ]),

  panels: (tab) => [
    figure(tab, "game", (width) => board({ ...tab.state, width })),
    [
      hint(offerOf(tab.state) && words.building.build.beforeTrade),
      worksTable(tab),
      hint(describeNext(tab.state)),
      riskPanel(tab),
      stepsTable(tab),
    ],
  ],

  files: ({ state }) => ({
    rows: (rules) => csvRows(state, rules),
    picture() {
      const text = words.building.build;
      const rows = workRows(state);
      const works = rows.length > 0 ? savedTable(text.works, text.workHeadings, rows, LARGEST_SIDE) : [];
      return [board, ...works, ...describeRisks(state), text.riskHelp];
    },
  }),
};
