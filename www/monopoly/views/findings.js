// A result in plain words.
import { counted, points, roughly, roundUp, signedPoints } from "../model/numbers.js";
import { isAllowed, unitOf } from "../model/settings.js";
import { deviation, isBeyondChance, isMiss, judgeOrder, margin, ranked } from "../model/statistics.js";
import { fullName } from "./squares.js";

/** @import { Result } from "../jobs/run.js" */
/** @import { Shown } from "../model/state.js" */

/** In fewer throws, chance hides what the order of the cards does. */
const LONG_ENOUGH_TO_SEE_A_SHUFFLE = 1e6;

/**
 * Whether the order of the top three can be trusted; if not, `games` is how many would settle it.
 * @param {Shown} state
 * @returns {{ title: string, text: string, isSettled?: boolean, games?: number }}
 */
export function verdictInWords(state) {
  const { settings, exact, summary, isComplete } = state.result;
  const verdict = judgeOrder(state.result);
  const soFar = isComplete ? "." : " so far.";
  const exactOrder = exact.modal === summary.modal ? "" : ` The exact order is ${exact.modal}.`;
  if (verdict.kind === "unknown") {
    return { title: "No verdict.", text: `Error bars need at least 8 games and 1,000 visits.${exactOrder}` };
  }
  if (verdict.kind === "settled") {
    const cause = settings.options.decks === "cycled" ? "Cycled decks, or a rare fluke," : "A rare fluke";
    const surprise = exactOrder && `${exactOrder} ${cause} made this one differ.`;
    const text = `The 95% interval of each of the three lies above all that follow it.${surprise}`;
    return { title: `Settled${soFar}`, text, isSettled: true };
  }
  const rivals = verdict.pair.map((square) => fullName(state, square)).join(" and ");
  if (verdict.kind === "tie") {
    const text = `${rivals} have the same exact odds, so with independent draws no run can put them in order.`;
    return { title: "A tie.", text };
  }
  const games = roundUp(verdict.throwsNeeded / exact.rolls_per_turn / settings.turns);
  const isPossible = isAllowed({ ...settings, games });
  const remedy = isPossible
    ? `About ${roughly(verdict.throwsNeeded)} throws should settle it.`
    : "Parting them would take more throws than one run can make.";
  return {
    title: `Not settled${soFar}`,
    text: `${rivals} are too close to call.${exactOrder} ${remedy}`,
    games: isPossible ? games : undefined,
  };
}

/**
 * Why a correct run may differ from the well-known answer, as pairs of a title and a text.
 * @param {Shown} state
 */
export function explanations(state) {
  const { result, isRunning } = state;
  const { settings, exact, longRun, summary } = result;
  const isCycled = settings.options.decks === "cycled";
  const notes = [];
  if (exact.modal !== longRun.modal) {
    notes.push([
      `Why not ${longRun.modal}?`,
      "That is the long run's order. Every game starts on GO, which favors the squares ahead of it, and for games of " +
        `${counted(settings.turns, "turn")} the exact order is ${exact.modal}. ` +
        "More games will not change that; longer ones will.",
    ]);
  }
  if (!isRunning && !result.isComplete) {
    notes.push([
      "Partial.",
      `This is ${percentPlayed(result)} of the run, with some games cut short. The seed repeats only a whole run.`,
    ]);
  }
  if (isCycled && !summary.errors && summary.rolls > LONG_ENOUGH_TO_SEE_A_SHUFFLE) {
    notes.push(["Few shuffles.", "A game keeps one order of cards, with odds of its own however long it lasts."]);
  } else if (isCycled && isBeyondChance(result)) {
    const largest = Math.max(...summary.counts.map((_, square) => Math.abs(deviation(result, square))));
    notes.push([
      "The decks show.",
      `This run misses the exact odds by more than chance explains, up to ${points(largest)} points. That is neither ` +
        "a fault nor noise: the exact odds draw every card independently, and cycled decks have odds of their own.",
    ]);
  }
  return notes;
}

/** @param {Result} result */
export function percentPlayed({ summary, settings }) {
  const percent = (100 * summary.turns_played) / (settings.games * settings.turns);
  return `${percent < 1 ? percent.toPrecision(1) : Math.floor(percent)}%`;
}

/**
 * What changed most since the pinned result.
 * @param {Shown} state
 * @param {Result} pinned
 */
export function changeInWords(state, pinned) {
  const { summary, settings } = state.result;
  if (unitOf(settings) !== unitOf(pinned.settings)) {
    return "One run counts throws and the other turns: they measure different things.";
  }
  const changes = summary.probabilities.map((value, square) => value - pinned.summary.probabilities[square]);
  const largest = ranked(changes.map(Math.abs)).slice(0, 2);
  const phrases = largest.map((square) => {
    const [now, before] = [margin(summary, square), margin(pinned.summary, square)];
    const spread = now && before ? ` ± ${points(Math.hypot(now, before), 3)}` : "";
    return `${fullName(state, square)} ${signedPoints(changes[square], 3)}${spread}`;
  });
  return `Largest changes since, in points: ${phrases.join(", ")}.`;
}

/**
 * How to read the convergence plot, and how well the intervals did.
 * @param {Result} result
 */
export function convergenceInWords(result) {
  const { summary, exact, settings } = result;
  const reachable = [...exact.probabilities.keys()].filter((square) => exact.probabilities[square] > 0);
  const hits = reachable.filter((square) => !isMiss(result, square));
  return [
    result.history.length > 1
      ? "A hundred times the throws buy one more digit."
      : "It takes about a million throws to draw a curve.",
    summary.errors
      ? `${hits.length} of ${reachable.length} intervals cover the exact value; by chance alone about 95% would.`
      : "Without error bars, the dashed line is a rough one that treats visits as independent.",
    settings.options.decks === "cycled" &&
      "With cycled decks the error levels off in the end, because the exact odds draw every card independently.",
  ]
    .filter(Boolean)
    .join(" ");
}
