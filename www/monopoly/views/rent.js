import { html } from "../../common/dom.js";
import { page_investments, rent_table } from "../../pkg/chainlab.js";
import { counted, inFull } from "../model/numbers.js";
import { rulesOf, unitOf } from "../model/settings.js";
import { comparison } from "../model/state.js";
import { fullName, GROUPS, swatch } from "./squares.js";
import { scrollingTable } from "./table.js";

/** @import { PageGroup, PageInvestment, Rent } from "../../pkg/chainlab.js" */
/** @import { Settings } from "../model/settings.js" */
/** @import { Shown } from "../model/state.js" */

const HOUSES = ["0", "1", "2", "3", "4", "Hotel"];
const STREET_LEVELS = ["Alone", "Whole set", "1 house", "2 houses", "3 houses", "4 houses", "Hotel"];

/** @type {WeakMap<Settings, { investments: PageInvestment[], rents: Rent[] }>} */
const solved = new WeakMap();

/**
 * The engine's figures, soonest payback first. They are kept, since a live run redraws many times a second.
 * @param {Settings} settings
 */
function solve(settings) {
  const figures = solved.get(settings) ?? {
    investments: page_investments(settings.faces, rulesOf(settings)).sort(
      (a, b) => b.income / b.cost - a.income / a.cost,
    ),
    rents: rent_table(settings.faces, rulesOf(settings)),
  };
  solved.set(settings, figures);
  return figures;
}

/** @param {number | null} payback */
function wait(payback) {
  if (payback === null) return "never";
  return payback < 100 ? payback.toFixed(1) : inFull(Math.round(payback));
}

/** @param {string} title */
const columnHeading = (title) => html("th", { scope: "col" }, title);

/** @param {Shown} state */
export function rentView(state) {
  const { settings } = state.result;
  const pinned = comparison(state);
  const chosen = state.rentGroup ?? solve(settings).investments[0].group;
  return [
    html("p", {}, "Soonest to pay back: ", ...answer(settings)),
    pinned && html("p", { class: "hint" }, "Pinned: ", ...answer(pinned.settings)),
    setTable(settings, chosen),
    propertyTable(state, chosen),
  ];
}

/** @param {Settings} settings */
function answer(settings) {
  const [{ group, houses, cost, income, payback }] = solve(settings).investments;
  const buildings = HOUSES[houses] === "Hotel" ? "hotels" : `${counted(houses, "house")} a street`;
  const unit = unitOf(settings);
  return [
    html("b", {}, GROUPS[group].label, houses > 0 && ` with ${buildings}`),
    `. It costs $${inFull(cost)} and earns $${income.toFixed(2)} each opponent ${unit}, ` +
      `so it is repaid in ${wait(payback)} ${unit}s.`,
  ];
}

/**
 * @param {Settings} settings
 * @param {PageGroup} chosen
 */
function setTable(settings, chosen) {
  const { investments } = solve(settings);
  const rows = [...new Set(investments.map(({ group }) => group))].map((group) => {
    const levels = investments.filter((investment) => investment.group === group);
    const choice = { type: "button", "data-group": group, "aria-pressed": String(group === chosen) };
    return [
      html("th", { scope: "row" }, html("button", choice, swatch(group), GROUPS[group].label)),
      ...HOUSES.map((_, houses) => {
        const level = levels.find((level) => level.houses === houses);
        return html("td", {}, level && html(level === levels[0] ? "mark" : "span", {}, wait(level.payback)));
      }),
    ];
  });
  return scrollingTable(
    `Opponent ${unitOf(settings)}s until a whole set repays its deeds and buildings, by the exact long-run odds. ` +
      "Each set's best is marked. Choose a set to see its properties.",
    ["Houses", ...HOUSES].map(columnHeading),
    rows,
  );
}

/**
 * @param {Shown} state
 * @param {PageGroup} group
 */
function propertyTable(state, group) {
  const { settings } = state.result;
  const rents = solve(settings).rents.filter(({ square }) => state.board[square].group === group);
  const isStreet = state.board[rents[0].square].kind === "street";
  const unit = unitOf(settings);
  return scrollingTable(
    `${GROUPS[group].label}: income each opponent ${unit}, and in brackets the ${unit}s until that one step is repaid.`,
    ["Level", ...rents.map(({ square }) => fullName(state, square))].map(columnHeading),
    rents[0].income.map((_, level) => [
      html("th", { scope: "row" }, isStreet ? STREET_LEVELS[level] : `${level + 1} owned`),
      ...rents.map(({ income, payback }) => html("td", {}, `$${income[level].toFixed(2)} (${wait(payback[level])})`)),
    ]),
  );
}
