// A trade's figures, as sentences and as the text of its tables.
import { paragraph } from "../../../../common/format.js";
import { words } from "../../../../common/language.js";
import { ME } from "../../../core/my-game.js";
import { facts } from "../../../core/state.js";
import { cash, fullName, groupName } from "../../../core/wording.js";
import { playersOf } from "../game/players.js";
import { describeBuild, netText, playerName, rentText } from "../game/wording.js";
import { choices } from "../question.js";
import { resultOf, sidesOf } from "./offer.js";

/** @import { JudgedTrade, TradeEffect } from "../../../../pkg/monopoly.js" */
/** @import { State } from "../../../core/state.js" */

/** @param {TradeEffect} effect */
export const changeOf = (effect) => effect.with.net - effect.without.net;

/** @param {number} change One that shows as 0.00 is none. */
const directionOf = (change) => (Math.abs(change) < 0.005 ? "same" : change > 0 ? "gain" : "loss");

/** @param {number} player */
const speakerOf = (player) => (player === ME ? "you" : "other");

/** @param {State} state */
export function describeTrade(state) {
  const text = words.building.trade;
  const [result, [, { player: partner }]] = [resultOf(state), sidesOf(state)];
  if (!result) return text.empty;
  if (result.kind === "unpaid") {
    const values = { owed: cash(state, result.owed), cash: cash(state, playersOf(state)[result.player].cash) };
    return text.unpaid[speakerOf(result.player)]({ ...values, player: playerName(partner) });
  }
  const [mine, theirs] = [ME, partner].map((player) => changeOf(result.effects[player]));
  const values = { mine: rentText(state, Math.abs(mine)), theirs: rentText(state, Math.abs(theirs)) };
  const answer = text.answers[directionOf(mine)][directionOf(theirs)]({ ...values, player: playerName(partner) });
  return paragraph(answer, !result.is_bank_enough && text.butShort);
}

/** @type {(state: State, trade: JudgedTrade) => { text: string, isWarning: boolean }[]} What the rent alone does not show. */
export function remarksOn(state, { completed, effects, is_bank_enough }) {
  const text = words.building.trade;
  const sets = completed.map(({ group, owner, prospect, price, budget, income, with_hotels }) => ({
    text: text.completed[speakerOf(owner)][prospect]({
      player: playerName(owner),
      set: groupName(state, group),
      price: cash(state, price),
      budget: cash(state, budget),
      income: rentText(state, income),
      most: rentText(state, with_hotels),
    }),
    isWarning: prospect !== "built",
  }));
  // Cash that was never typed can decide the whole answer.
  const untyped = sidesOf(state).filter(
    ({ player }) =>
      playersOf(state)[player].cash === facts().starting_cash &&
      effects[player].with.cost + effects[player].without.cost > 0,
  );
  const warnings = [
    ...untyped.map(({ player }) =>
      text.startingCash[speakerOf(player)]({ player: playerName(player), cash: cash(state, facts().starting_cash) }),
    ),
    ...(is_bank_enough ? [] : [text.shortage]),
  ].map((text) => ({ text, isWarning: true }));
  return [...warnings, ...sets].sort((one, other) => Number(other.isWarning) - Number(one.isWarning));
}

/** @param {State} state */
export function describeLimits(state) {
  const text = words.building.trade;
  const { reserve } = choices.of(state);
  const hasMortgage = sidesOf(state).some(({ given }) => given.some(({ mortgaged }) => mortgaged));
  return paragraph(
    text.limits,
    reserve > 0 && text.reserved({ reserve: cash(state, reserve) }),
    hasMortgage && text.mortgageFee,
  );
}

/** @param {State} state For a saved picture, which has no buttons to show the offer. */
export function describeOffer(state) {
  const text = words.building.trade;
  const sides = sidesOf(state).map(({ player, given, paid }) => {
    const things = [...given.map(({ square }) => fullName(state, square)), ...(paid > 0 ? [cash(state, paid)] : [])];
    return things.length > 0 && text.side({ side: sideName(player), things });
  });
  return paragraph(...sides);
}

/** @param {number} player */
export const sideName = (player) =>
  player === ME ? words.building.trade.youGive : words.building.trade.gives({ player: playerName(player) });

/** @type {(state: State, trade: JudgedTrade) => string[][]} */
export const netRows = (state, { effects }) =>
  effects.map((effect, player) => [
    playerName(player),
    ...[effect.without.net, effect.with.net, changeOf(effect)].map((net) => netText(state, net)),
  ]);

/** @type {(state: State, trade: JudgedTrade) => string[][]} What each player builds, and the cash that is then left. */
export function buildRows(state, { effects, after }) {
  const text = words.building.trade;
  /** @type {(fortune: TradeEffect["with"], owner: JudgedTrade["after"][0]) => string} */
  const cell = ({ build, left }, { deeds }) =>
    (build.length > 0 ? text.builds : text.keeps)({
      sets: describeBuild(state, build, deeds),
      left: cash(state, left),
    });
  return effects.map((effect, player) => [
    playerName(player),
    cell(effect.without, playersOf(state)[player]),
    cell(effect.with, after[player]),
  ]);
}
