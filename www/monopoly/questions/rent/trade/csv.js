// A trade as a CSV, with a row for each player.
import { currencyOf } from "../../../core/wording.js";
import { playersOf } from "../game/players.js";
import { listDeeds } from "../game/wording.js";
import { choices } from "../question.js";
import { sidesOf } from "./offer.js";
import { changeOf } from "./wording.js";

/** @import { CompletedSet, JudgedTrade } from "../../../../pkg/monopoly.js" */

/** @type {(state: import("../../../core/state.js").State, trade: JudgedTrade, rules: string) => import("../../../core/question.js").Row[]} */
export const csvRows = (state, { effects, completed, is_bank_enough }, rules) =>
  effects.map((effect, player) => {
    const { given = [], paid = 0 } = sidesOf(state).find((side) => side.player === player) ?? {};
    /** @param {keyof CompletedSet} field */
    const ofSets = (field) => completed.flatMap((set) => (set.owner === player ? set[field] : [])).join("; ");
    return {
      player: player + 1,
      cash: playersOf(state)[player].cash,
      gives: listDeeds(state, given),
      pays: paid,
      net_without: effect.without.net,
      net_with: effect.with.net,
      change: changeOf(effect),
      build_without: listDeeds(state, effect.without.build),
      build_with: listDeeds(state, effect.with.build),
      left_without: effect.without.left,
      left_with: effect.with.left,
      completes: ofSets("group"),
      prospect: ofSets("prospect"),
      set_income: ofSets("income"),
      set_income_with_hotels: ofSets("with_hotels"),
      is_bank_enough,
      reserve: choices.of(state).reserve,
      rules,
      currency: currencyOf(state),
    };
  });
