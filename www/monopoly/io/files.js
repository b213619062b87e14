// A result as data to keep.

/** @import { Shown } from "../model/state.js" */

/** @param {Shown} state */
export function fileName({ result: { settings, isComplete } }) {
  const { faces, games, turns, options } = settings;
  return `monopoly-d${faces}-${games}x${turns}-seed${options.seed}${isComplete ? "" : "-partial"}`;
}

/** @param {Shown} state */
export function writeCsv({ board, result: { summary, exact, longRun } }) {
  const rows = board.map(({ code, us_name, uk_name, group, kind }, square) => ({
    square,
    code,
    us_name,
    uk_name,
    group,
    visits: summary.counts[square],
    probability: summary.probabilities[square],
    standard_error: summary.errors?.[square],
    exact: exact.probabilities[square],
    long_run: longRun.probabilities[square],
    in_jail: kind === "jail" ? summary.in_jail : 0,
  }));
  // No name on the board has a comma or a double quote, so no cell needs quoting.
  return [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => `${cells.join(",")}\r\n`).join("");
}

/** @param {Shown} state */
export function writeJson({ result: { settings, summary, exact, longRun, isComplete, turns_played } }) {
  const { faces, games, turns, options } = settings;
  const file = {
    faces,
    games,
    turns,
    options,
    partial: !isComplete,
    turns_played,
    simulation: summary,
    exact,
    long_run: longRun,
  };
  return `${JSON.stringify({ version: 1, ...file }, null, 2)}\n`;
}
