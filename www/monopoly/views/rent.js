// What to build.
import { html } from "../../common/dom.js";
import { inFull } from "../../common/format.js";
import { words } from "../../common/language.js";
import { paybackChart } from "../charts/payback-chart.js";
import { rentOf } from "../model/exact.js";
import { LOOKS } from "../model/state.js";
import { cash, describeWait, groupName, levelNames } from "../wording/rent.js";
import { shortName } from "../wording/squares.js";
import { dataOf, figure, numberChoice } from "./figure.js";
import { columnHeading, scrollingTable } from "./scrolling-table.js";

/** @import { PageGroup } from "../../pkg/chainlab.js" */
/** @import { Opened, Store } from "../model/state.js" */

/** @param {Opened} state */
function setTables(state) {
  const text = words.monopoly.rent;
  const { investments, best, properties } = rentOf(state.run.settings, state.opponents);
  const group = state.rentGroup ?? best[0].group;
  const set = groupName(state, group);
  const stages = investments.filter((stage) => stage.group === group).sort((a, b) => a.houses - b.houses);
  const squares = properties.filter(({ square }) => state.board[square].group === group);

  /** @type {(property: typeof properties[0], level: number) => HTMLElement} */
  function rentCell({ square, income, payback }, level) {
    const { rents, kind } = state.board[square];
    const title = text.cell({
      income: cash(state, income[level], 2),
      turns: payback[level] ? inFull(payback[level]) : "∞",
    });
    return html(
      "td",
      { title },
      kind === "utility" ? text.timesDice({ times: rents[level] }) : cash(state, rents[level]),
    );
  }

  return [
    scrollingTable(
      text.stages({ set }),
      [text.level, text.cost, text.income, text.payback].map(columnHeading),
      stages.map((stage) => [
        html("th", { scope: "row" }, text.streetLevels[stage.houses + 1]),
        html("td", {}, cash(state, stage.cost)),
        html("td", {}, cash(state, stage.income)),
        html("td", {}, html(best.includes(stage) ? "mark" : "span", {}, describeWait(stage.payback))),
      ]),
    ),
    scrollingTable(
      text.rents({ set }),
      [text.level, ...squares.map(({ square }) => shortName(state, square))].map(columnHeading),
      levelNames(state, squares[0].square).map((name, level) => [
        html("th", { scope: "row" }, name),
        ...squares.map((property) => rentCell(property, level)),
      ]),
    ),
  ];
}

/** @param {Store} store */
export function rentView(store) {
  const text = words.monopoly.rent;
  const chart = figure(store, (state) => [paybackChart(state)]);
  chart.addEventListener("click", (event) => {
    const group = dataOf(event, "group");
    if (group) store.set({ rentGroup: /** @type {PageGroup} */ (group) });
  });
  const heading = html(
    "div",
    { class: "chart-heading" },
    html("p", { class: "hint" }, text.chart),
    numberChoice(store, "opponents", text.opponents, LOOKS.opponents),
  );
  return html("div", { class: "beside" }, html("div", { class: "stack" }, heading, chart), figure(store, setTables));
}
