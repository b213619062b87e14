import { completeOptions } from "./settings.js";

/** @import { Words } from "../../locales/locale.js" */
/** @import { Rules, SimulateOptions } from "../../pkg/chainlab.js" */
/** @typedef {keyof Words["monopoly"]["presets"]} PresetName */

/** @type {Record<PresetName, { faces: number, rules: Rules }>} */
const PRESETS = {
  euler6: { faces: 6, rules: { rules: "euler" } },
  euler4: { faces: 4, rules: { rules: "euler" } },
  official: { faces: 6, rules: { rules: "official" } },
  waiting: { faces: 6, rules: { rules: "official", jail: "wait" } },
};

export const PRESET_NAMES = /** @type {PresetName[]} */ (Object.keys(PRESETS));

/**
 * The options that a preset decides.
 * @param {SimulateOptions} options
 */
export function switchesOf({ rules, unit, decks, seed, ...switches }) {
  return switches;
}

/**
 * What choosing a preset sets.
 * @param {PresetName} name
 */
export const valuesOf = (name) => ({ faces: PRESETS[name].faces, ...switchesOf(completeOptions(PRESETS[name].rules)) });

/**
 * The first preset that has these switches, and these dice if they are given.
 * @param {SimulateOptions} options
 * @param {number} [faces]
 */
export function presetWith(options, faces) {
  return PRESET_NAMES.find((name) => {
    const preset = /** @type {Record<string, unknown>} */ (valuesOf(name));
    const given = { faces: faces ?? preset.faces, ...switchesOf(options) };
    return Object.entries(given).every(([key, value]) => preset[key] === value);
  });
}
