// What to build.
import { hint, labelled, menu, numbersIn } from "../../../common/controls.js";
import { inFull, paragraph } from "../../../common/format.js";
import { html } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { bind } from "../../../common/part.js";
import { figure } from "../../charts/figure.js";
import { columnHeading, scrollingTable } from "../../charts/table.js";
import {
  cash,
  currencyOf,
  describeBuilding,
  describeWait,
  groupName,
  levelNames,
  shortName,
} from "../../core/wording.js";
import { exactKeepsake } from "../../exchange/files.js";
import { look, OPPONENTS, propertiesOf, rentOf } from "./look.js";
import { paybackChart } from "./payback-chart.js";

/** @import { View } from "../../../common/html.js" */
/** @import { Question, Tab } from "../../core/question.js" */
/** @import { State } from "../../core/state.js" */

/** @type {(tab: Tab, width: number) => View} */
const chart = ({ state, update }, width) =>
  paybackChart(state, { ...rentOf(state), width }, (set) => update(look.set, { set }));

/** @param {State} state */
function setTables(state) {
  const text = words.monopoly.rent;
  const { investments, chosen } = rentOf(state);
  const set = groupName(state, chosen);
  const stages = investments.filter(({ group }) => group === chosen).sort((a, b) => a.houses - b.houses);
  const squares = propertiesOf(state.run.settings).filter(({ square }) => state.board[square].group === chosen);

  /** @type {(property: typeof squares[0], level: number) => View} */
  function rentCell({ square, income, payback }, level) {
    const { rents, kind } = state.board[square];
    const title = text.cell({
      income: cash(state, income[level], 2),
      turns: payback[level] ? inFull(payback[level]) : "∞",
    });
    const rent = kind === "utility" ? text.timesDice({ times: rents[level] }) : cash(state, rents[level]);
    return html`<span title=${title}>${rent}</span>`;
  }

  return [
    scrollingTable(
      text.stages({ set }),
      [text.level, text.cost, text.income, text.payback].map(columnHeading),
      stages.map(({ houses, cost, income, payback, is_best }) => [
        text.streetLevels[houses + 1],
        cash(state, cost),
        cash(state, income),
        is_best ? html`<mark>${describeWait(payback)}</mark>` : describeWait(payback),
      ]),
    ),
    scrollingTable(
      text.rents({ set }),
      [text.level, ...squares.map(({ square }) => shortName(state, square))].map(columnHeading),
      levelNames(state, squares[0].square).map((name, level) => [
        name,
        ...squares.map((property) => rentCell(property, level)),
      ]),
    ),
  ];
}

/** @type {Question} */
export default {
  answer(state) {
    const text = words.monopoly.rent;
    const { opponents, best } = rentOf(state);
    const [{ group, houses, cost, payback }] = best;
    const name = groupName(state, group);
    const set = houses > 0 ? text.built({ set: name, buildings: describeBuilding(best[0]) }) : name;
    return text.answer({ set, cost: cash(state, cost), wait: describeWait(payback), opponents });
  },

  view(tab) {
    const text = words.monopoly.rent;
    const opponents = labelled(text.opponents, menu(numbersIn(OPPONENTS), bind(tab, look, "opponents")));
    return html`<div class="beside">
      <div class="stack">
        <div class="spread chart-heading">${hint(paragraph(text.chart, text.choose))}${opponents}</div>
        ${figure(tab, "rent", (width) => chart(tab, width))}
      </div>
      <div class="stack stage">${setTables(tab.state)}</div>
    </div>`;
  },

  keepsake(tab) {
    const { investments, opponents } = rentOf(tab.state);
    const currency = currencyOf(tab.state);
    return exactKeepsake(tab.state, {
      rows: (rules) =>
        investments.map(({ has_hotels, is_best, ...figures }) => ({
          ...figures,
          opponents,
          rules,
          currency,
          has_hotels,
          is_best,
        })),
      chart: ({ width }) => chart(tab, width),
      key: [words.monopoly.rent.chart],
    });
  },
};
