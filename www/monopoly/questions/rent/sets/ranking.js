// Whole sets, by how soon each pays for itself.
import { page_investments, rent_table } from "../../../../pkg/monopoly.js";
import { answering } from "../../../core/settings.js";
import { params } from "../question.js";

const investmentsOf = answering((faces, rules, /** @type {number} */ opponents) =>
  page_investments(faces, opponents, rules),
);
export const propertiesOf = answering((faces, rules) => rent_table(faces, { ...rules, unit: "turn" }));

/** @param {import("../../../core/state.js").State} state */
export function rentOf(state) {
  const { opponents, set } = params.of(state);
  const investments = investmentsOf(state.run.settings, opponents);
  const best = investments.filter(({ is_best }) => is_best);
  return { opponents, investments, best, chosen: set ?? best[0].group };
}
