// Dice and rules in words.
import { words } from "../../common/language.js";
import { presetWith } from "../core/presets.js";
import { rulesOf, shortestRequest } from "../core/settings.js";

/** @import { Settings } from "../core/settings.js" */

/** @param {Settings} settings */
export function describeRules(settings) {
  const { presets, settings: text } = words.monopoly;
  const preset = presetWith(settings.options);
  const changed = /** @type {(keyof import("../../pkg/chainlab.js").Rules)[]} */ (
    Object.keys(rulesOf(shortestRequest(settings)))
  );
  const named = changed.flatMap((name) =>
    name === "rules" || (preset && name !== "edition") ? [] : text[name].changed,
  );
  return preset ? [presets[preset].rules, ...named] : named;
}

/**
 * What an exact answer holds for.
 * @param {Settings} settings
 */
export const describeGame = (settings) =>
  words.monopoly.caption.exact({ faces: settings.faces, rules: describeRules(settings) });
