// The advice, as sentences and as the text of its tables.
import { paragraph, percent } from "../../../../common/format.js";
import { words } from "../../../../common/language.js";
import { ME } from "../../../core/my-game.js";
import { cash, fullName, groupName, shortName } from "../../../core/wording.js";
import { playersOf } from "../game/players.js";
import { describeBuild, groupsOf, housesName, netText, rentText } from "../game/wording.js";
import { choices } from "../question.js";
import { adviceOf } from "./advice.js";

/** @import { RentThreat } from "../../../../pkg/monopoly.js" */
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
  if (next && step.cost === 0) {
    const values = { cost: cash(state, next.cost), budget: cash(state, budget) };
    return next.is_bank_enough ? text.tooDear(values) : text.noHouses;
  }
  return (step.is_bank_enough ? text.answer : text.blocked)({
    sets: groupsOf(state, step.build).map((group) => groupName(state, group)),
    cost: cash(state, step.cost),
    gain: rentText(state, step.gain),
    left: cash(state, step.left),
  });
}

/** @type {(state: State, threat: RentThreat, lead: typeof words.building.build.largest) => string} */
function describeThreat(state, { largest, risks }, lead) {
  const text = words.building.build;
  if (!largest) return text.noRent;
  const { step, chosen } = adviceOf(state);
  const [chance, waiting] = risks[chosen].map(chanceText);
  const values = { left: cash(state, step.left), turns: choices.of(state).within, chance };
  const risk = waiting ? text.riskFromJail({ ...values, waiting }) : text.risk(values);
  return paragraph(
    lead({ rent: cash(state, largest.rent), name: fullName(state, largest.square) }),
    state.board[largest.square].kind !== "street" && text.raised,
    largest.rent > step.left ? risk : text.safe(values),
  );
}

/** @param {State} state With the others' houses as they stand, and then with those that they could build. */
export function describeRisks(state) {
  const [text, { threat, later_threat }] = [words.building.build, adviceOf(state)];
  return [
    describeThreat(state, threat, text.largest),
    ...(later_threat ? [describeThreat(state, later_threat, text.later)] : []),
  ];
}

/** @param {State} state */
export function describeNext(state) {
  const { next, budget } = adviceOf(state);
  if (!next?.is_bank_enough) return undefined;
  return words.building.build.next({ more: cash(state, next.cost - budget), gain: rentText(state, next.gain) });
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
  const [text, { steps, threat, later_threat }] = [words.building.build, adviceOf(state)];
  /** @type {(threat: RentThreat | null, step: number) => string} */
  const riskOf = (threat, step) => threat?.risks[step]?.map(chanceText).join(" / ") ?? "";
  return steps.map(({ left, cost, build, gain, is_bank_enough }, step) => {
    const plan = { cost: cash(state, cost), sets: describeBuild(state, build, playersOf(state)[ME].deeds) };
    return {
      left: left < 0 ? text.short({ more: cash(state, -left) }) : cash(state, left),
      built: cost === 0 ? text.nothing : (is_bank_enough ? text.spend : text.spendBlocked)(plan),
      gain: netText(state, gain),
      risk: riskOf(threat, step),
      later: riskOf(later_threat, step),
    };
  });
}

/** @param {State} state */
export function describeSteps(state) {
  const [text, { threat, later_threat }] = [words.building.build, adviceOf(state)];
  const turns = choices.of(state).within;
  return paragraph(
    text.steps({ turns }),
    threat.risks[0].length > 1 && text.bothWays,
    Boolean(later_threat) && text.inBrackets,
  );
}
