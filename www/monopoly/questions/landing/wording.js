// A run and its squares in words.
import { duration, paragraph, percent, points, roughly, shortPercent } from "../../../common/format.js";
import { words } from "../../../common/language.js";
import { describeRules } from "../../core/wording.js";
import { comparison } from "./question.js";
import { arrivalsOf } from "./result.js";

/** @import { Landing, Shown } from "./question.js" */
/** @import { Result } from "./result.js" */

/** Over fewer, a speed would mostly measure how long workers take to start. */
const ENOUGH_THROWS_TO_TIME = 5e7;

/**
 * A result's caption, which names all its settings.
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
 * How far the run has come, and how fast. A finished run is reported only if the user pressed Run.
 * @param {Landing} state
 */
export function describeProgress({ latest, isRunning, isAsked, pinned, result: shown }) {
  const { progress: text, pin } = words.monopoly;
  const result = latest ?? (isRunning ? null : shown);
  if (!result || (result.isComplete && (isRunning || !isAsked)))
    return { fraction: 0, text: isRunning ? text.starting : "" };
  const { summary, played, seconds, workers, crashes } = result;
  const outcome = isRunning
    ? text.running({ played: shortPercent(played), time: duration(Math.ceil(seconds / played - seconds)) })
    : (result.isComplete ? text.done : text.stopped)({ throws: summary.rolls, time: duration(seconds) });
  const speed =
    summary.rolls > ENOUGH_THROWS_TO_TIME && text.speed({ throws: roughly(summary.rolls / seconds), workers });
  const what = paragraph(outcome, speed, crashes > 0 && text.crashes({ crashes }));
  return { fraction: played, text: result === pinned && result !== shown ? pin.captioned({ what }) : what };
}

/**
 * Everything known about a square, as phrases.
 * @param {Shown} state
 * @param {number} square
 */
export function squareFacts(state, square) {
  const text = words.monopoly.square;
  const { summary, margins, exact, longRun } = state.result;
  const [share, jailed] = [summary.probabilities[square], summary.in_jail];
  const pinned = comparison(state);
  return [
    margins ? text.withMargin({ value: percent(share), margin: points(margins[square]) }) : percent(share),
    state.board[square].kind === "jail" &&
      text.jail({ jailed: percent(jailed, 2), visiting: percent(share - jailed, 2) }),
    text.exact({ share: percent(exact.probabilities[square]) }),
    text.longRun({ share: percent(longRun.probabilities[square]) }),
    pinned && text.pinned({ share: percent(pinned.summary.probabilities[square]) }),
    text.visits({ count: summary.counts[square] }),
  ].flatMap((fact) => fact || []);
}

/**
 * Why the token comes to a square, and how many of those that land there stay.
 * @param {Shown} state
 * @param {number} square
 */
export function describeArrivals({ result }, square) {
  const text = words.monopoly.square;
  const { causes, resting, landing } = arrivalsOf(result.settings)[square];
  const shares = Object.entries(causes)
    .filter(([, share]) => share > 0)
    .sort((a, b) => b[1] - a[1])
    .map(([cause, share]) =>
      text.causes[/** @type {keyof typeof causes} */ (cause)]({ share: shortPercent(share / resting) }),
    );
  return paragraph(
    shares.length > 0 && text.arrivals({ causes: shares }),
    landing > resting && text.sentOn({ landing: percent(landing, 2), resting: percent(resting, 2) }),
  );
}
