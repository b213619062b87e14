import { html } from "../../common/dom.js";
import { dollars, inFull } from "../../common/format.js";
import { words } from "../../common/language.js";
import { swatch } from "../charts/colors.js";
import { rentOf } from "../model/rent.js";
import { comparison } from "../model/state.js";
import { fullName } from "../wording/squares.js";
import { scrollingTable } from "./scrolling-table.js";

/** @import { PageGroup } from "../../pkg/chainlab.js" */
/** @import { Settings } from "../model/settings.js" */
/** @import { Shown } from "../model/state.js" */

/** @param {number | null} payback */
const wait = (payback) => (payback === null ? words.monopoly.rent.never : inFull(payback, payback < 100 ? 1 : 0));

/** @param {string} title */
const columnHeading = (title) => html("th", { scope: "col" }, title);

/** @param {Shown} state */
export function rentView(state) {
  const { rent, pin } = words.monopoly;
  const { settings } = state.result;
  const pinned = comparison(state);
  const chosen = state.rentGroup ?? rentOf(settings).investments[0].group;
  return [
    html("p", {}, ...rent.soonest.parts({ answer: answer(settings) })),
    pinned && html("p", { class: "hint" }, ...pin.captioned.parts({ what: answer(pinned.settings) })),
    setTable(settings, chosen),
    propertyTable(state, chosen),
  ];
}

/** @param {Settings} settings */
function answer(settings) {
  const { rent, groups } = words.monopoly;
  const { investments, hotel } = rentOf(settings);
  const [{ group, houses, cost, income, payback }] = investments;
  const built = (houses === hotel ? rent.withHotels : rent.withHouses)({ group: groups[group], houses });
  const set = html("b", {}, houses > 0 ? built : groups[group]);
  const values = { set, cost: dollars(cost), income: dollars(income, 2), wait: wait(payback) };
  return html("span", {}, ...rent.answer[settings.options.unit].parts(values));
}

/**
 * @param {Settings} settings
 * @param {PageGroup} chosen
 */
function setTable(settings, chosen) {
  const { rent, groups } = words.monopoly;
  const { investments, hotel } = rentOf(settings);
  const stages = [...Array(hotel + 1).keys()];
  const rows = [...new Set(investments.map(({ group }) => group))].map((group) => {
    const levels = investments.filter((investment) => investment.group === group);
    const choice = { type: "button", "data-group": group, "aria-pressed": String(group === chosen) };
    return [
      html("th", { scope: "row" }, html("button", choice, swatch(group), groups[group])),
      ...stages.map((houses) => {
        const level = levels.find((level) => level.houses === houses);
        return html("td", {}, level && html(level === levels[0] ? "mark" : "span", {}, wait(level.payback)));
      }),
    ];
  });
  const headings = [rent.houses, ...stages.map((houses) => (houses === hotel ? rent.hotel : inFull(houses)))];
  return scrollingTable(rent.sets[settings.options.unit], headings.map(columnHeading), rows);
}

/**
 * @param {Shown} state
 * @param {PageGroup} group
 */
function propertyTable(state, group) {
  const { rent, groups } = words.monopoly;
  const { settings } = state.result;
  const rents = rentOf(settings).rents.filter(({ square }) => state.board[square].group === group);
  const isStreet = state.board[rents[0].square].kind === "street";
  return scrollingTable(
    rent.properties[settings.options.unit]({ group: groups[group] }),
    [rent.level, ...rents.map(({ square }) => fullName(state, square))].map(columnHeading),
    rents[0].income.map((_, level) => [
      html("th", { scope: "row" }, isStreet ? rent.streetLevels[level] : rent.owned({ count: level + 1 })),
      ...rents.map(({ income, payback }) =>
        html("td", {}, rent.cell({ income: dollars(income[level], 2), wait: wait(payback[level]) })),
      ),
    ]),
  );
}
