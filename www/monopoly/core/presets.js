import { completeOptions, rulesOf } from "./settings.js";

/** @import { Words } from "../../locales/locale.js" */
/** @import { Rules, SimulateOptions } from "../../pkg/chainlab.js" */
/** @typedef {keyof Words["monopoly"]["presets"]} PresetName */

const USUAL_SIZE = { faces: 6, games: 10_000, turns: 300 };

/**
 * Project Euler's runs are long enough to part GO from New York Avenue, and their seed makes them the same for all.
 * @type {Record<PresetName, { rules: Rules, run?: object }>}
 */
const PRESETS = {
  official: { rules: { rules: "official" } },
  waiting: { rules: { rules: "official", jail: "wait" } },
  euler6: { rules: { edition: "us" }, run: { turns: 10_000, seed: 84 } },
  euler4: { rules: { edition: "us" }, run: { faces: 4, turns: 10_000, seed: 84 } },
  ring: { rules: { rules: "official", chance: [], chest: [], go_to_jail: false, three_doubles: false } },
  jail: { rules: { rules: "official", chance: [], chest: [] } },
};

export const PRESET_NAMES = /** @type {PresetName[]} */ (Object.keys(PRESETS));

/**
 * Every field of the form, as choosing a preset sets it. The edition stays, unless the preset needs its own.
 * @param {PresetName} name
 * @param {Rules["edition"]} [edition]
 */
export function valuesOf(name, edition) {
  const { rules, run } = PRESETS[name];
  return { ...USUAL_SIZE, ...completeOptions({ edition, ...rules }), seed: undefined, ...run };
}

/**
 * The first preset that has these rules, and these dice if they are given.
 * @param {SimulateOptions} options Every rule.
 * @param {number} [faces]
 */
export function presetWith(options, faces) {
  return PRESET_NAMES.find((name) => {
    const preset = /** @type {Record<string, unknown>} */ (valuesOf(name, options.edition));
    const given = { faces: faces ?? preset.faces, ...rulesOf({ options }) };
    return Object.entries(given).every(([key, value]) => String(preset[key]) === String(value));
  });
}

/** @param {{ options: SimulateOptions }} settings */
export const isEuler = ({ options }) => presetWith(options) === "euler6";
