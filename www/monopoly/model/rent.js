import { page_investments, rent_table } from "../engine.js";
import { rulesOf } from "./settings.js";

/** @import { PageInvestment, Rent } from "../../pkg/chainlab.js" */
/** @import { Settings } from "./settings.js" */

/** @type {WeakMap<Settings, { investments: PageInvestment[], rents: Rent[], hotel: number }>} */
const solved = new WeakMap();

/**
 * The engine's figures, soonest payback first, and the number of houses that stands for a hotel. They are kept, since
 * a live run redraws many times a second.
 * @param {Settings} settings
 */
export function rentOf(settings) {
  let figures = solved.get(settings);
  if (!figures) {
    const investments = page_investments(settings.faces, rulesOf(settings));
    figures = {
      investments: investments.toSorted((a, b) => b.income / b.cost - a.income / a.cost),
      rents: rent_table(settings.faces, rulesOf(settings)),
      hotel: Math.max(...investments.map(({ houses }) => houses)),
    };
    solved.set(settings, figures);
  }
  return figures;
}
