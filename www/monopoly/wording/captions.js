// A run's settings and progress in words.
import { duration, paragraph, roughly, shortPercent } from "../../common/format.js";
import { words } from "../../common/language.js";
import { presetWith, switchesOf } from "../model/presets.js";
import { shortestRequest } from "../model/settings.js";

/** @import { Result } from "../model/result.js" */
/** @import { Settings } from "../model/settings.js" */
/** @import { State } from "../model/state.js" */

/** Over fewer, a speed would mostly measure how long workers take to start. */
const ENOUGH_THROWS_TO_TIME = 5e7;

/** @param {Settings} settings */
function describeRules(settings) {
  const preset = presetWith(settings.options);
  if (preset) return words.monopoly.presets[preset].rules;
  const changed = Object.keys(switchesOf(shortestRequest(settings).options));
  return changed.map(
    (name) => words.monopoly.settings[/** @type {keyof ReturnType<typeof switchesOf>} */ (name)].changed,
  );
}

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
