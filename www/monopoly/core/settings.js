// The settings of a run. The engine names the options, checks them and knows their defaults.
import { rememberLast } from "../../common/remember.js";
import { page_plan } from "../../pkg/monopoly.js";

/** @import { Rules, SimulateOptions } from "../../pkg/monopoly.js" */

/** @typedef {{ faces: number, games: number, turns: number, options: SimulateOptions }} Request Not checked yet. */
/** @typedef {Request & { options: Required<SimulateOptions>, maxParts: number }} Settings Checked and complete. */
/** @typedef {Exclude<keyof SimulateOptions, "rules">} OptionName `rules` only sets other options. */

/** @type {Request} A shorter run could not put GO and New York Avenue in order. */
export const EXAMPLE = { faces: 6, games: 10_000, turns: 10_000, options: { jail_ends_turn: true, seed: 1 } };

/** Up to this many turns take about a second on one core. */
export const QUICK_TURNS = 1e8;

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
 * Whether a run is short enough to start without being asked for.
 * @param {Request} request
 */
export const isQuick = ({ games, turns }) => games * turns <= QUICK_TURNS;

/**
 * Every option, as the engine fills in those left out.
 * @param {SimulateOptions} options
 */
export const completeOptions = (options) => checkRequest({ ...EXAMPLE, options }).options;

export const optionNames = () =>
  /** @type {OptionName[]} */ (Object.keys(completeOptions({})).filter((name) => name !== "rules"));

/** @type {(one: Settings, other: Settings) => boolean} */
export const isSameRun = (one, other) =>
  JSON.stringify(shortestRequest(one)) === JSON.stringify(shortestRequest(other));

/**
 * The options that the exact solver takes.
 * @param {{ options: SimulateOptions }} settings
 * @returns {Rules}
 */
export function rulesOf({ options: { seed, decks, rules, ...switches } }) {
  return switches;
}

/**
 * The same settings without the options that have their default values.
 * @param {Settings} settings
 * @returns {Request}
 */
export function shortestRequest({ faces, games, turns, options }) {
  const defaults = { ...completeOptions({ edition: options.edition }), edition: completeOptions({}).edition };
  const changed = optionNames().filter((name) => name === "seed" || String(options[name]) !== String(defaults[name]));
  return { faces, games, turns, options: Object.fromEntries(changed.map((name) => [name, options[name]])) };
}

/**
 * Remembers an exact answer for the settings last asked about, since views ask on every redraw.
 * @template {unknown[]} More
 * @template Answer
 * @param {(faces: number, rules: Rules, ...more: More) => Answer} ask
 * @returns {(settings: Settings, ...more: More) => Answer}
 */
export const answering = (ask) => rememberLast((settings, ...more) => ask(settings.faces, rulesOf(settings), ...more));
