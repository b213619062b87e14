// Players, buildings and rent in words.
import { signedMoney } from "../../../../common/format.js";
import { words } from "../../../../common/language.js";
import { ME } from "../../../core/my-game.js";
import { facts, namingOf } from "../../../core/state.js";
import { cash, currencyOf, groupName } from "../../../core/wording.js";

/** @import { Deed } from "../../../../pkg/monopoly.js" */
/** @import { State } from "../../../core/state.js" */

/** @param {number} player */
export const playerName = (player) =>
  player === ME ? words.building.you : words.building.player({ number: player + 1 });

/** @param {number} player Short enough for a square. */
export const playerMark = (player) => (player === ME ? words.building.youMark : String(player + 1));

/** @param {State} state */
export const signOf = (state) => (currencyOf(state) === "GBP" ? "£" : "$");

/** @type {(state: State, amount: number) => string} */
export const rentText = (state, amount) => cash(state, amount, 2);

/** @type {(state: State, amount: number) => string} */
export const netText = (state, amount) => signedMoney(amount, currencyOf(state), 2);

/** @param {number} houses */
export function housesName(houses) {
  return houses === 0 ? words.building.noHouses : words.monopoly.rent.streetLevels[houses + 1];
}

/** @type {(state: State, deeds: Deed[]) => import("../../../../pkg/monopoly.js").PropertySet[]} */
export const groupsOf = ({ board }, deeds) => [...new Set(deeds.flatMap(({ square }) => board[square].group ?? []))];

/** @type {(state: State, group: string) => number[]} */
export const squaresOf = ({ board }, group) => [...board.keys()].filter((square) => board[square].group === group);

/**
 * For each set that is built on, what then stands on its streets, as in "Orange 2·2·3".
 * @type {(state: State, build: Deed[], deeds: Deed[]) => string[]}
 */
export function describeBuild(state, build, deeds) {
  /** @param {number} square */
  function standing(square) {
    const { houses = 0 } = [...build, ...deeds].find((deed) => deed.square === square) ?? {};
    return houses === facts().hotel ? words.building.hotelMark : houses;
  }
  return groupsOf(state, build).map((group) =>
    words.building.setWith({ set: groupName(state, group), houses: squaresOf(state, group).map(standing).join("·") }),
  );
}

/** @type {(state: State, deeds: Deed[]) => string} For a CSV, which is in English: `Park Place:3; Boardwalk:4`. */
export const listDeeds = (state, deeds) =>
  deeds.map(({ square, houses }) => state.board[square][namingOf(state)] + (houses ? `:${houses}` : "")).join("; ");
