// Sets, buildings and money, as the edition on show has them.
import { inFull, money } from "../../common/format.js";
import { words } from "../../common/language.js";
import { namingOf } from "../core/state.js";

/** @import { PageGroup } from "../../pkg/chainlab.js" */
/** @import { State } from "../core/state.js" */

/** @param {State} state */
export const isBritish = (state) => namingOf(state) === "uk_name";

/** @type {(state: State, amount: number, decimals?: number) => string} */
export const cash = (state, amount, decimals) => money(amount, isBritish(state) ? "GBP" : "USD", decimals);

/** @type {(state: State, group: PageGroup) => string} */
export const groupName = (state, group) =>
  words.monopoly.groups[group === "railroad" && isBritish(state) ? "station" : group];

/** @param {import("../../pkg/chainlab.js").PageInvestment} investment */
export const describeBuilding = ({ houses, has_hotels }) =>
  has_hotels ? words.monopoly.rent.hotels : words.monopoly.rent.houses({ houses });

/** @param {number | null} rounds */
export function describeWait(rounds) {
  const text = words.monopoly.rent;
  return rounds === null ? text.never : text.rounds({ rounds: inFull(rounds, rounds < 100 ? 1 : 0) });
}

/** @type {(state: State, square: number) => string[]} */
export function levelNames({ board }, square) {
  const { streetLevels, owned } = words.monopoly.rent;
  return board[square].rents.map((_, level) =>
    board[square].kind === "street" ? streetLevels[level] : owned({ count: level + 1 }),
  );
}
