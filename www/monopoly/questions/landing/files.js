// Landing's CSV and JSON files.
import { rulesName, rulesText, squareCells } from "../../exchange/files.js";
import { comparison } from "./question.js";
import { arrivalsOf } from "./result.js";

/** @import { Shown } from "./question.js" */
/** @import { Result } from "./result.js" */

/** @param {Result} result */
export function fileName({ settings, isComplete }) {
  const { faces, games, turns, options } = settings;
  return `monopoly-d${faces}-${games}x${turns}-seed${options.seed}-${rulesName(settings)}${isComplete ? "" : "-partial"}`;
}

/** @type {(result: Result, prefix?: string) => import("../../core/question.js").Row} */
function runCells({ settings: { games, turns, options }, isComplete, turns_played }, prefix = "") {
  const cells = { games, turns, seed: options.seed, partial: !isComplete, turns_played };
  return Object.fromEntries(Object.entries(cells).map(([name, value]) => [prefix + name, value]));
}

/** @param {Shown} state */
export function resultRows(state) {
  const { summary, exact, longRun, settings } = state.result;
  const pinned = comparison(state);
  return arrivalsOf(settings).map(({ causes, resting, landing }, square) => ({
    ...squareCells(state, square),
    visits: summary.counts[square],
    probability: summary.probabilities[square],
    standard_error: summary.errors?.[square],
    exact: exact.probabilities[square],
    long_run: longRun.probabilities[square],
    in_jail: state.board[square].kind === "jail" ? summary.in_jail : 0,
    landing,
    resting,
    ...causes,
    rules: rulesText(settings),
    ...(pinned && {
      pinned_visits: pinned.summary.counts[square],
      pinned_probability: pinned.summary.probabilities[square],
      pinned_standard_error: pinned.summary.errors?.[square],
      pinned_rules: rulesText(pinned.settings),
    }),
    ...runCells(state.result),
    ...(pinned && runCells(pinned, "pinned_")),
  }));
}

/** @param {Result} result */
function resultFields({ settings, summary: simulation, exact, longRun, isComplete, turns_played }) {
  const { faces, games, turns, options } = settings;
  return { faces, games, turns, options, partial: !isComplete, turns_played, simulation, exact, long_run: longRun };
}

/** @param {Shown} state */
export function resultJson(state) {
  const pinned = comparison(state);
  return { version: 1, ...resultFields(state.result), ...(pinned && { pinned: resultFields(pinned) }) };
}
