// The advice as a CSV: a row for each street of the chosen step, and then one for each step.
import { ME, token } from "../../../core/my-game.js";
import { currencyOf } from "../../../core/wording.js";
import { playersOf } from "../game/players.js";
import { describeCodes } from "../game/wording.js";
import { choices } from "../question.js";
import { adviceOf } from "./advice.js";

/** @import { Row } from "../../../core/question.js" */

const OWN_COLUMNS = ["row", "build", "price", "cost", "gain", "left", "is_chosen", "risk", "risk_if_waiting"];

/** @type {(state: import("../../../core/state.js").State, rules: string) => Row[]} */
export function csvRows(state, rules) {
  const [{ works, steps, chosen, largest_rent }, { reserve, within }] = [adviceOf(state), choices.of(state)];
  const streets = works.map(({ square, to, price, cost, gain }) => {
    return { row: "street", build: describeCodes(state, [{ square, houses: to }]), price, cost, gain, is_chosen: true };
  });
  const ways = steps.map(({ build, cost, gain, left, risks: [risk, risk_if_waiting] }, index) => {
    return {
      row: "step",
      build: describeCodes(state, build),
      cost,
      gain,
      left,
      is_chosen: index === chosen,
      risk,
      risk_if_waiting,
    };
  });
  return [...streets, ...ways].map((/** @type {Row} */ row) => ({
    ...Object.fromEntries(OWN_COLUMNS.map((column) => [column, row[column]])),
    cash: playersOf(state)[ME].cash,
    reserve,
    from: token.of(state).from,
    turns: within,
    largest_rent: largest_rent?.rent,
    largest_rent_square: largest_rent?.square,
    rules,
    currency: currencyOf(state),
  }));
}
