import { page_investments, rent_table } from "../../../pkg/monopoly.js";
import { defineParams, numbers, oneOf } from "../../core/params.js";
import { answering } from "../../core/settings.js";
import { facts } from "../../core/state.js";

export const OPPONENTS = { min: 1, max: 7 };

/** @type {import("../../core/params.js").Field<import("../../../pkg/monopoly.js").PropertySet | null>} */
const set = {
  // `null` chooses the set that pays back soonest.
  usual: null,
  read: (written) => oneOf(facts().squares.map(({ group }) => group)).read(written),
  write: (group) => group,
};

export const params = defineParams({ opponents: oneOf(numbers(OPPONENTS.min, OPPONENTS.max), 3), set });

/** @type {import("../../core/question.js").Question} */
export const rent = { views: ["rent"], read: params.read, write: params.write };

const investmentsOf = answering((faces, rules, /** @type {number} */ opponents) =>
  page_investments(faces, opponents, rules),
);
export const propertiesOf = answering((faces, rules) => rent_table(faces, { ...rules, unit: "turn" }));

/** @param {import("../../core/state.js").State} state */
export function rentOf(state) {
  const { opponents, set } = params.of(state);
  const investments = investmentsOf(state.run.settings, opponents);
  const best = investments.filter(({ is_best }) => is_best);
  return { opponents, investments, best, chosen: set ?? best[0].group };
}
