// The chosen player's deeds, each with a menu for its houses or its mortgage.
import { errorLine, menu } from "../../../../common/controls.js";
import { html, nothing } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { swatch } from "../../../charts/squares.js";
import { holdingsOf } from "../../../core/my-game.js";
import { numbers } from "../../../core/params.js";
import { facts } from "../../../core/state.js";
import { fullName, groupName } from "../../../core/wording.js";
import { chosenPlayer, editDeeds, refused } from "./players.js";
import { groupsOf, housesName, playerName } from "./wording.js";

/** @import { View } from "../../../../common/html.js" */
/** @import { Holding, PropertySet } from "../../../../pkg/monopoly.js" */
/** @import { Tab } from "../../../core/question.js" */

const MORTGAGED = "mortgaged";

/** @type {() => [number, string][]} */
const houseChoices = () => numbers(0, facts().hotel).map((houses) => [houses, housesName(houses)]);

/** @type {(tab: Tab, holding: Holding) => View} */
function deedRow({ state, update }, { square, houses, mortgaged, takes_houses, is_set_built }) {
  const text = words.building;
  /** @type {[number | typeof MORTGAGED, string][]} */
  const choices = takes_houses ? houseChoices() : [[0, text.game.unmortgaged]];
  if (!is_set_built) choices.push([MORTGAGED, text.mortgaged]);
  /** @param {number | typeof MORTGAGED} value */
  const set = (value) =>
    update(editDeeds, [square], value === MORTGAGED || mortgaged ? { mortgaged: !mortgaged } : { houses: value });
  return html`<label class="spread"><span>${swatch(state.board[square].group)}${fullName(state, square)}</span
    >${menu(choices, { value: mortgaged ? MORTGAGED : houses, set })}</label>`;
}

/** @type {(tab: Tab, group: PropertySet, holdings: Holding[]) => View} */
function setRows(tab, group, holdings) {
  const { state, update } = tab;
  const text = words.building.game;
  const [squares, [first]] = [holdings.map(({ square }) => square), holdings];
  const each = {
    value: holdings.every(({ houses }) => houses === first.houses) ? first.houses : undefined,
    set: (/** @type {number} */ houses) => update(editDeeds, squares, { houses }),
  };
  const whole = html`<label class="spread"><b>${text.eachStreet({ set: groupName(state, group) })}</b
    >${menu(houseChoices(), each, { prompt: text.mixed })}</label>`;
  const isRefused = squares.includes(refused.of(state).squares[0]);
  return html`<div class="stack tight">
    ${first.takes_houses ? whole : nothing}${holdings.map((holding) => deedRow(tab, holding))}
    ${errorLine(isRefused ? (words) => words.building.game.bank(facts().bank) : undefined)}
  </div>`;
}

/** @param {Tab} tab */
export function deedList(tab) {
  const { state } = tab;
  const player = chosenPlayer(state);
  const held = holdingsOf(state).filter(({ owner }) => owner === player);
  const sets = groupsOf(state, held).map((group) =>
    setRows(
      tab,
      group,
      held.filter(({ square }) => state.board[square].group === group),
    ),
  );
  if (sets.length === 0) return nothing;
  return html`<div class="stack deeds for-screen"><h3>${words.building.game.deeds({ player: playerName(player) })}</h3>${sets}</div>`;
}
