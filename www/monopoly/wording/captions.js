// A run's settings and progress in words.
import { duration, paragraph, roughly, shortPercent } from "../../common/format.js";
import { words } from "../../common/language.js";
import { presetWith } from "../model/presets.js";
import { rulesOf, shortestRequest } from "../model/settings.js";

/** @import { Result } from "../model/result.js" */
/** @import { Settings } from "../model/settings.js" */
/** @import { State } from "../model/state.js" */

/** Over fewer, a speed would mostly measure how long workers take to start. */
const ENOUGH_THROWS_TO_TIME = 5e7;

/** @param {Settings} settings */
function describeRules(settings) {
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

/**
 * One line that tells two results apart.
 * @param {Result} result
 */
export function describeResult({ settings, isComplete, played }) {
  const { whole, partial, decks } = words.monopoly.caption;
  const { faces, games, turns, options } = settings;
  const rules = describeRules(settings);
  const caption = whole({ faces, games, turns, rules, decks: decks[options.decks], seed: String(options.seed) });
  return isComplete ? caption : partial({ settings: caption, played: shortPercent(played) });
}

/**
 * How far the run has come, and how fast.
 * @param {State} state
 */
export function describeProgress({ result, isRunning }) {
  const text = words.monopoly.progress;
  if (!result || (isRunning && result.isComplete)) return { fraction: 0, text: isRunning ? text.starting : "" };
  const { summary, played, seconds, workers, crashes } = result;
  const outcome = isRunning
    ? text.running({ played: shortPercent(played), time: duration(Math.ceil(seconds / played - seconds)) })
    : (result.isComplete ? text.done : text.stopped)({ throws: summary.rolls, time: duration(seconds) });
  const speed =
    summary.rolls > ENOUGH_THROWS_TO_TIME && text.speed({ throws: roughly(summary.rolls / seconds), workers });
  return { fraction: played, text: paragraph(outcome, speed, crashes > 0 && text.crashes({ crashes })) };
}
