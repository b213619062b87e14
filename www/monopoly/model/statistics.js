// How far to trust a run. docs/monopoly.md explains each method.

/** @import { Odds, PageSummary } from "../../pkg/chainlab.js" */
/** @import { Result } from "../jobs/run.js" */

/** @typedef {{ rolls: number, error: number }} Sample The root mean square distance from the exact odds. */
/** @typedef {[number, number]} Pair Two squares, the likelier first. */
/**
 * @typedef {{ kind: "unknown" } | { kind: "settled" } | { kind: "tie", pair: Pair }
 *   | { kind: "open", pair: Pair, throwsNeeded: number }} Verdict
 */

/** Standard errors on either side of a 95% interval. */
const Z_95 = 1.96;
/** A normal variable stays below this nine times in ten. */
const Z_NINE_IN_TEN = 1.28;
/** By chance alone, the root mean square of the deviations is about one standard error, and seldom this many. */
const Z_BEYOND_CHANCE = 1.5;
/** The standard error of a square with fewer visits is itself too uncertain to prove anything. */
const ENOUGH_VISITS = 10_000;
/** The rule of three: a square that is due this many visits gets none in 1 run of 20. */
const UNSEEN_VISITS_95 = 3;
/** Exact odds that are closer than this differ only by rounding. */
const ROUNDING = 1e-12;
/** The growth in throws between samples that are kept: 17 to each power of ten. */
const SAMPLE_SPACING = 1.15;

/**
 * The squares, likeliest first; ties go to the lower square.
 * @param {number[]} probabilities
 */
export const ranked = (probabilities) => [...probabilities.keys()].sort((a, b) => probabilities[b] - probabilities[a]);

/**
 * Half the width of a square's 95% interval, if the run can tell.
 * @param {PageSummary} summary
 * @param {number} square
 */
export const margin = ({ errors }, square) => (errors ? Z_95 * errors[square] : undefined);

/**
 * How far above the exact value a square came out.
 * @param {Pick<Result, "summary" | "exact">} result
 * @param {number} square
 */
export const deviation = ({ summary, exact }, square) => summary.probabilities[square] - exact.probabilities[square];

/**
 * Whether a square's interval is known to leave out the exact value.
 * @param {Result} result
 * @param {number} square
 */
export function isMiss(result, square) {
  const { summary } = result;
  const spread = margin(summary, square);
  if (spread === undefined) return false;
  const reach = summary.counts[square] === 0 ? UNSEEN_VISITS_95 / summary.total : spread;
  return Math.abs(deviation(result, square)) > reach + ROUNDING;
}

/**
 * Whether the run lies further from the exact odds than chance explains.
 * @param {Result} result
 */
export function isBeyondChance(result) {
  const { errors, counts } = result.summary;
  const scores = (errors ?? []).flatMap((error, square) =>
    error > 0 && counts[square] >= ENOUGH_VISITS ? deviation(result, square) / error : [],
  );
  return scores.length > counts.length / 2 && rootMeanSquare(scores) > Z_BEYOND_CHANCE;
}

/**
 * Judges the order of the top three: it is settled when each one's interval lies wholly above all those after it.
 * @param {Result} result
 * @returns {Verdict}
 */
export function judgeOrder({ summary, exact, settings }) {
  const { probabilities, errors, rolls } = summary;
  /** @param {Pair} pair */
  const exactGap = ([a, b]) => exact.probabilities[a] - exact.probabilities[b];
  const tie = contests(exact.probabilities).find((pair) => exactGap(pair) < ROUNDING);
  // Only cycled decks, which the exact odds do not model, can truly part two tied squares.
  if (tie && (!errors || settings.options.decks === "independent")) return { kind: "tie", pair: tie };
  if (!errors) return { kind: "unknown" };

  /** @param {Pair} pair */
  const clearance = ([a, b]) => Z_95 * (errors[a] + errors[b]);
  const overlap = contests(probabilities).find(([a, b]) => probabilities[a] - probabilities[b] <= clearance([a, b]));
  if (!overlap) return { kind: "settled" };
  if (tie) return { kind: "tie", pair: tie };

  const growths = contests(exact.probabilities).map(([a, b]) => {
    const gapNeeded = clearance([a, b]) + Z_NINE_IN_TEN * Math.hypot(errors[a], errors[b]);
    return (gapNeeded / exactGap([a, b])) ** 2;
  });
  // A run that should have been long enough, and was not, is told to double.
  return { kind: "open", pair: overlap, throwsNeeded: rolls * Math.max(2, ...growths) };
}

/**
 * Each of the top three squares with each square after it.
 * @param {number[]} probabilities
 */
function contests(probabilities) {
  const order = ranked(probabilities);
  return order.slice(0, 3).flatMap((a, place) => order.slice(place + 1).map((b) => /** @type {Pair} */ ([a, b])));
}

/** @param {number[]} values */
const rootMeanSquare = (values) => Math.hypot(...values) / Math.sqrt(values.length);

/**
 * Ends a history with the latest sample. Earlier ones are thinned, so it grows only with the logarithm of the throws.
 * @param {Sample[]} history
 * @param {PageSummary} summary
 * @param {Odds} exact
 */
export function withSample(history, summary, exact) {
  const error = rootMeanSquare(exact.probabilities.map((_, square) => deviation({ summary, exact }, square)));
  // Redoing a crashed worker's part takes the count back.
  const earlier = history.filter(({ rolls }) => rolls < summary.rolls);
  const [before, last] = earlier.slice(-2);
  if (last && last.rolls < before.rolls * SAMPLE_SPACING) earlier.pop();
  return [...earlier, { rolls: summary.rolls, error }];
}

/**
 * The error that chance alone would give after some throws. Without standard errors, the binomial ones stand in.
 * @param {Result} result
 * @param {number} rolls
 */
export function expectedError({ summary, exact }, rolls) {
  const errors = summary.errors ?? exact.probabilities.map((p) => Math.sqrt((p * (1 - p)) / summary.total));
  return rootMeanSquare(errors) * Math.sqrt(summary.rolls / rolls);
}
