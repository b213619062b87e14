import { PageRun, page_changes, page_traffic } from "../../../pkg/monopoly.js";
import { answering } from "../../core/settings.js";

/** @import { Odds, RunReport } from "../../../pkg/monopoly.js" */
/** @import { Settings } from "../../core/settings.js" */

/**
 * What a run had counted at one moment, and how far to trust it. It is never changed.
 * @typedef {RunReport & Facts & Effort} Result
 */
/**
 * @typedef {object} Facts
 * @property {Settings} settings
 * @property {Odds} exact The odds for games of this length. With independent draws, the simulation tends to these.
 * @property {Odds} longRun
 * @property {number | null} turnsNeeded If these games are too short for the long run's order, a length that gives it.
 * @property {boolean} endsInTie Whether the top squares tie in the long run.
 * @property {number} played The share of the run's turns that have been played.
 * @property {boolean} isComplete
 */
/** @typedef {{ seconds: number, workers: number, crashes: number }} Effort */

/**
 * Merges the parts of a run as they report. Call `free` when it is over.
 * @param {Settings} settings
 */
export function trackRun(settings) {
  const { faces, games, turns, options } = settings;
  const run = new PageRun(faces, games, turns, options);
  const { exact, long_run: longRun, turns_needed: turnsNeeded, ends_in_tie: endsInTie } = run.odds();
  return {
    /** @type {(part: number, tally: Uint8Array, effort: Effort) => Result} */
    record(part, tally, effort) {
      const report = run.record(part, tally);
      const played = report.turns_played / (games * turns);
      return {
        ...report,
        ...effort,
        settings,
        exact,
        longRun,
        turnsNeeded,
        endsInTie,
        played,
        isComplete: played === 1,
      };
    },
    free: () => run.free(),
  };
}

/**
 * Every square's change since an earlier result, the largest first.
 * @param {Result} now
 * @param {Result} before
 */
export function changesSince(now, before) {
  /** @param {Result} result */
  const sharesOf = ({ summary: { probabilities, errors } }) => ({ probabilities, errors });
  return page_changes(sharesOf(now), sharesOf(before));
}

/** Each square's causes, with the shares of throws that rest on it and that land on it. */
export const arrivalsOf = answering((faces, rules) =>
  page_traffic(faces, rules).map(({ arrivals: { sent_on: _, ...causes }, ...sums }) => ({ causes, ...sums })),
);
