// The advice as a CSV: a row for each street of the chosen step, and then one for each step.
import { ME, token } from "../../../core/my-game.js";
import { currencyOf } from "../../../core/wording.js";
import { playersOf } from "../game/players.js";
import { listDeeds } from "../game/wording.js";
import { choices } from "../question.js";
import { adviceOf } from "./advice.js";

/** @import { Row } from "../../../core/question.js" */

/** @type {(state: import("../../../core/state.js").State, rules: string) => Row[]} */
export function csvRows(state, rules) {
  const [{ works, steps, chosen, threat, later_threat }, { reserve, within }] = [adviceOf(state), choices.of(state)];
  /** @type {Row[]} */
  const ways = steps.map(({ build, cost, gain, left, is_bank_enough }, index) => ({
    row: "step",
    build: listDeeds(state, build),
    price: undefined,
    cost,
    gain,
    is_chosen: index === chosen,
    left,
    is_bank_enough,
    risk: threat.risks[index]?.[0],
    risk_if_waiting: threat.risks[index]?.[1],
    later_risk: later_threat?.risks[index]?.[0],
    later_risk_if_waiting: later_threat?.risks[index]?.[1],
  }));
  const empty = Object.fromEntries(Object.keys(ways[0]).map((column) => [column, undefined]));
  const streets = works.map(({ square, to: houses, price, cost, gain }) => {
    return {
      ...empty,
      row: "street",
      build: listDeeds(state, [{ square, houses }]),
      price,
      cost,
      gain,
      is_chosen: true,
    };
  });
  return [...streets, ...ways].map((row) => ({
    ...row,
    cash: playersOf(state)[ME].cash,
    reserve,
    from: token.of(state).from,
    turns: within,
    largest_rent: threat.largest?.rent,
    largest_rent_square: threat.largest?.square,
    later_largest_rent: later_threat?.largest?.rent,
    later_largest_rent_square: later_threat?.largest?.square,
    rules,
    currency: currencyOf(state),
  }));
}
