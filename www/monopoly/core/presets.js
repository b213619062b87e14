import { completeOptions, rulesOf } from "./settings.js";

/** @import { Words } from "../../locales/locale.js" */
/** @import { Rules, SimulateOptions } from "../../pkg/monopoly.js" */
/** @typedef {keyof Words["monopoly"]["presets"]} PresetName */

const USUAL_FACES = 6;
const EULER_RUN = { games: 10_000, turns: 10_000, seed: 84 };

/**
 * Project Euler's runs are long enough to rank GO above New York Avenue. Their seed gives everyone the same result.
 * @type {Record<PresetName, { rules: Rules, run?: Record<string, number> }>}
 */
const PRESETS = {
  official: { rules: { rules: "official" } },
  waiting: { rules: { rules: "official", jail: "wait" } },
  euler6: { rules: { edition: "us" }, run: EULER_RUN },
  euler4: { rules: { edition: "us" }, run: { ...EULER_RUN, faces: 4 } },
};

export const PRESET_NAMES = /** @type {PresetName[]} */ (Object.keys(PRESETS));

/**
 * A preset's rules for this edition. Project Euler's presets always use the US one.
 * @type {(name: PresetName, edition: Rules["edition"]) => Omit<Rules, "rules">}
 */
export const presetRules = (name, edition) =>
  rulesOf({ options: completeOptions({ edition, ...PRESETS[name].rules }) });

/** @param {PresetName} name */
export const presetNumbers = (name) => ({ faces: USUAL_FACES, ...PRESETS[name].run });

/** @type {(options: SimulateOptions, rules: object) => boolean} */
const hasRules = (options, rules) =>
  Object.entries(rules).every(([name, value]) => String(Reflect.get(options, name)) === String(value));

/**
 * The first preset that has these rules, and these dice if they are given.
 * @param {SimulateOptions} options With every rule filled in.
 * @param {number} [faces]
 */
export const presetWith = (options, faces) =>
  PRESET_NAMES.find(
    (name) =>
      [undefined, presetNumbers(name).faces].includes(faces) && hasRules(options, presetRules(name, options.edition)),
  );

/** @param {{ options: SimulateOptions }} settings */
export const isEuler = ({ options }) => presetWith(options) === "euler6";
