// The advice, as sentences and as the text of its tables.
import { paragraph, percent } from "../../../../common/format.js";
import { words } from "../../../../common/language.js";
import { ME } from "../../../core/my-game.js";
import { cash, fullName, groupName, shortName } from "../../../core/wording.js";
import { playersOf } from "../game/players.js";
import { describeBuild, groupsOf, housesName, netText, rentText } from "../game/wording.js";
import { choices } from "../question.js";
import { adviceOf } from "./advice.js";

/** @import { State } from "../../../core/state.js" */

const FINEST = 0.001;

/** @param {number} chance One that is not quite 0 or 1 must not read as if it were. */
function chanceText(chance) {
  if (chance > 0 && chance < FINEST) return `<${percent(FINEST, 1)}`;
  return chance > 1 - FINEST && chance < 1 - 1e-12 ? `>${percent(1 - FINEST, 1)}` : percent(chance, 1);
}

/** @param {State} state */
export function describeAdvice(state) {
  const text = words.building.build;
  const { obstacle, budget, step, next } = adviceOf(state);
  if (obstacle) return text.obstacles[obstacle];
  if (next && step.cost === 0) return text.tooDear({ cost: cash(state, next.cost), budget: cash(state, budget) });
  return text.answer({
    sets: groupsOf(state, step.build).map((group) => groupName(state, group)),
    cost: cash(state, step.cost),
    gain: rentText(state, step.gain),
    left: cash(state, step.left),
  });
}

/** @param {State} state */
export function describeRisk(state) {
  const text = words.building.build;
  const { largest_rent: largest, step } = adviceOf(state);
  if (!largest) return text.noRent;
  const [chance, waiting] = step.risks.map(chanceText);
  const values = { left: cash(state, step.left), turns: choices.of(state).within, chance };
  const risk = waiting ? text.riskFromJail({ ...values, waiting }) : text.risk(values);
  return paragraph(
    text.largest({ rent: cash(state, largest.rent), name: fullName(state, largest.square) }),
    largest.rent > step.left ? risk : text.safe(values),
  );
}

/** @param {State} state */
export function describeNext(state) {
  const { next, budget } = adviceOf(state);
  return next && words.building.build.next({ more: cash(state, next.cost - budget), gain: rentText(state, next.gain) });
}

/** @param {State} state A row for each street that is built on. */
export const workRows = (state) =>
  adviceOf(state).works.map(({ square, from, to, price, gain }) => [
    shortName(state, square),
    housesName(to),
    words.building.build.priced({ count: to - from, price: cash(state, price) }),
    netText(state, gain),
  ]);

/** @param {State} state A row for each step, from building nothing. */
export function stepRows(state) {
  const text = words.building.build;
  return adviceOf(state).steps.map(({ left, cost, build, gain, risks }) => [
    left < 0 ? text.short({ more: cash(state, -left) }) : cash(state, left),
    cost === 0
      ? text.nothing
      : text.spend({ cost: cash(state, cost), sets: describeBuild(state, build, playersOf(state)[ME].deeds) }),
    netText(state, gain),
    risks.map(chanceText).join(" / "),
  ]);
}

/** @param {State} state */
export function describeSteps(state) {
  const text = words.building.build;
  return paragraph(text.steps({ turns: choices.of(state).within }), adviceOf(state).ways.length > 1 && text.bothWays);
}
