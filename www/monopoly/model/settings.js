import { page_plan } from "../../pkg/chainlab.js";
import { counted } from "./numbers.js";

/** @import { Rules, SimulateOptions } from "../../pkg/chainlab.js" */

/** @typedef {{ faces: number, games: number, turns: number, options: SimulateOptions }} Request Not checked yet. */
/** @typedef {Request & { options: Required<SimulateOptions>, maxParts: number }} Settings Checked and complete. */

/** @type {Request} */
export const EXAMPLE = { faces: 6, games: 10_000, turns: 300, options: { seed: 1 } };

/** @type {{ label: string, rulesName: string, faces: number, rules: Rules }[]} */
export const PRESETS = [
  { label: "Project Euler 84, 6 faces", rulesName: "Project Euler rules", faces: 6, rules: { rules: "euler" } },
  { label: "Project Euler 84, 4 faces", rulesName: "Project Euler rules", faces: 4, rules: { rules: "euler" } },
  { label: "Official rules", rulesName: "official rules", faces: 6, rules: { rules: "official" } },
  {
    label: "Official, staying in jail",
    rulesName: "official rules, staying in jail",
    faces: 6,
    rules: { rules: "official", jail: "wait" },
  },
];

/** The options that a preset decides. */
export const SWITCHES = /** @type {const} */ ([
  "jail",
  "jail_ends_turn",
  "three_doubles",
  "back3_draws",
  "freeing_double_rolls_again",
]);

/** Up to this many turns take about a second on one core. */
const QUICK_TURNS = 1e8;

/**
 * Throws the engine's refusal, if any. Draws a seed where the request has none.
 * @param {Request} request
 * @returns {Settings}
 */
export function checkRequest({ faces, games, turns, options }) {
  const plan = page_plan(faces, games, turns, options);
  return { faces, games, turns, options: plan.options, maxParts: plan.max_parts };
}

/**
 * Whether the engine would accept a request.
 * @param {Request} request
 */
export function isAllowed(request) {
  try {
    checkRequest(request);
    return true;
  } catch {
    return false;
  }
}

/**
 * Whether a run is short enough to start without being asked for.
 * @param {Request} request
 */
export const isQuick = ({ games, turns }) => games * turns <= QUICK_TURNS;

/**
 * Every option, as the engine fills in those left out.
 * @param {SimulateOptions} options
 */
export const completeOptions = (options) => checkRequest({ ...EXAMPLE, options }).options;

/**
 * The options that the exact solver takes.
 * @param {Settings} settings
 * @returns {Rules}
 */
export function rulesOf({ options: { seed, decks, ...rules } }) {
  return rules;
}

/**
 * The presets that have these switches, whatever their dice.
 * @param {SimulateOptions} options
 */
export function presetsWith(options) {
  return PRESETS.filter(({ rules }) => {
    const preset = completeOptions(rules);
    return SWITCHES.every((name) => preset[name] === options[name]);
  });
}

/**
 * The same settings without the options that go without saying.
 * @param {Settings} settings
 * @returns {Request}
 */
export function shortestRequest({ faces, games, turns, options }) {
  const defaults = completeOptions({});
  const changed = [...SWITCHES, .../** @type {const} */ (["unit", "decks"])]
    .filter((name) => options[name] !== defaults[name])
    .map((name) => [name, options[name]]);
  return { faces, games, turns, options: { ...Object.fromEntries(changed), seed: options.seed } };
}

/**
 * What one visit is counted after.
 * @param {Settings} settings
 */
export const unitOf = ({ options }) => (options.unit === "turn" ? "turn" : "throw");

/**
 * One line that tells two results apart.
 * @param {Settings} settings
 */
export function describeSettings(settings) {
  const { faces, games, turns, options } = settings;
  const { seed, decks, unit, ...changed } = shortestRequest(settings).options;
  const switches = Object.entries(changed).map((entry) => entry.join("="));
  return [
    counted(faces, "face"),
    `${counted(games, "game")} of ${counted(turns, "turn")}`,
    presetsWith(options)[0]?.rulesName ?? switches.join(", "),
    `${options.decks} decks`,
    `seed ${seed}`,
  ].join(" · ");
}
