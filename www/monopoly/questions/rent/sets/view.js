// Which whole set pays for itself soonest.
import { hint, labelled, menu, numbersIn } from "../../../../common/controls.js";
import { paragraph } from "../../../../common/format.js";
import { html } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { bind } from "../../../../common/slice.js";
import { figure } from "../../../charts/figure.js";
import { cash, currencyOf, describeBuilding, describeWait, groupName } from "../../../core/wording.js";
import { OPPONENTS, params } from "../question.js";
import { paybackChart } from "./payback-chart.js";
import { rentOf } from "./ranking.js";
import { drawnSetTables, setTables } from "./set-tables.js";

/** @import { View } from "../../../../common/html.js" */
/** @import { Tab } from "../../../core/question.js" */

/** @type {(tab: Tab, width: number) => View} */
const chart = ({ state, update }, width) =>
  paybackChart(state, { ...rentOf(state), width }, (set) => update(params.set, { set }));

/** @type {import("../building-view.js").BuildingView} */
export const sets = {
  answer(state) {
    const text = words.monopoly.rent;
    const { opponents, best } = rentOf(state);
    const [{ group, houses, cost, payback }] = best;
    const name = groupName(state, group);
    const set = houses > 0 ? text.built({ set: name, buildings: describeBuilding(best[0]) }) : name;
    return text.answer({ set, cost: cash(state, cost), wait: describeWait(payback), opponents });
  },

  panels(tab) {
    const text = words.monopoly.rent;
    const opponents = labelled(text.opponents, menu(numbersIn(OPPONENTS), bind(tab, params, "opponents")));
    const heading = html`<div class="spread chart-heading">${hint(paragraph(text.chart, text.choose))}${opponents}</div>`;
    return [[heading, figure(tab, "rent", (width) => chart(tab, width))], setTables(tab.state)];
  },

  files(tab) {
    const { investments, opponents } = rentOf(tab.state);
    const currency = currencyOf(tab.state);
    return {
      rows: (rules) =>
        investments.map(({ has_hotels, is_best, ...figures }) => ({
          ...figures,
          opponents,
          rules,
          currency,
          has_hotels,
          is_best,
        })),
      picture: () => [words.monopoly.rent.chart, ({ width }) => chart(tab, width), ...drawnSetTables(tab.state)],
    };
  },
};
