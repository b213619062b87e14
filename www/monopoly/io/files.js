// What is on screen as data to keep.
import { arrivalsOf, forecastsOf, rentOf, spreadOf, transitionsOf } from "../model/exact.js";
import { presetWith } from "../model/presets.js";
import { shortestRequest } from "../model/settings.js";
import { comparison, questionOf } from "../model/state.js";
import { writeFields } from "./link.js";

/** @import { Result } from "../model/result.js" */
/** @import { Settings } from "../model/settings.js" */
/** @import { Opened, Shown, State } from "../model/state.js" */
/** @typedef {Record<string, string | number | null | undefined>} Row */

/**
 * The dice and the options that are not the default, as a link has them.
 * @param {Settings} settings
 */
function rulesText(settings) {
  const { seed, ...options } = shortestRequest(settings).options;
  return writeFields({ faces: settings.faces, ...options }).slice(1);
}

/**
 * A preset's name where that says it all, and otherwise a checksum, since the rules in full could pass any limit.
 * @param {Settings} settings
 */
function rulesName(settings) {
  const { edition, decks } = settings.options;
  const preset = edition === "us" && decks === "cycled" && presetWith(settings.options);
  const checksum = [...rulesText(settings)].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 36 ** 6, 0);
  return preset === "euler6" ? "euler" : preset || `rules${checksum.toString(36)}`;
}

/** @param {Opened & Shown} state */
export function fileName(state) {
  const { run, result, view } = state;
  if (questionOf(state) !== "landing") return `monopoly-${view}-d${run.settings.faces}-${rulesName(run.settings)}`;
  const { faces, games, turns, options } = result.settings;
  return `monopoly-d${faces}-${games}x${turns}-seed${options.seed}-${rulesName(result.settings)}${result.isComplete ? "" : "-partial"}`;
}

/** @type {(state: State, square: number) => Row} */
function squareCells({ board }, square) {
  const { code, us_name, uk_name, group } = board[square];
  return { square, code, us_name, uk_name, group };
}

/** @param {Shown} state */
function resultRows(state) {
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
  }));
}

/** @type {Partial<Record<State["view"], (state: Opened) => Row[]>>} */
const EXACT_ROWS = {
  next: (state) =>
    forecastsOf(state).flatMap(({ square: from, way, hit }) =>
      hit.map((hit, square) => ({ ...squareCells(state, square), from, jail: way, turns: state.ahead, hit })),
    ),
  chain({ run, board }) {
    const { shares, distances } = spreadOf(run.settings);
    return shares.map((now, turn) => ({
      turn,
      distance: distances[turn],
      ...Object.fromEntries(board.map(({ code }, square) => [code, now[square]])),
    }));
  },
  matrix({ run, board }) {
    const { states, matrix } = transitionsOf(run.settings);
    const names = states.map(
      ({ square, jailed, doubles, failures }) => `${jailed ? `JAILED f${failures}` : board[square].code} d${doubles}`,
    );
    return matrix.map((row, from) => ({
      from: names[from],
      ...Object.fromEntries(names.map((name, to) => [name, row[to]])),
    }));
  },
  rent: ({ run, opponents }) =>
    rentOf(run.settings, opponents).investments.map((investment) => ({ ...investment, opponents })),
};

/** @param {Opened & Shown} state */
export function writeCsv(state) {
  const rules = rulesText(state.run.settings);
  const rows = EXACT_ROWS[state.view]?.(state).map((row) => ({ ...row, rules })) ?? resultRows(state);
  /** @param {unknown} cell */
  const quoted = (cell) => (typeof cell === "string" ? `"${cell.replaceAll('"', '""')}"` : cell);
  return [Object.keys(rows[0]), ...rows.map(Object.values)]
    .map((cells) => `${cells.map(quoted).join(",")}\r\n`)
    .join("");
}

/** @param {Result} result */
function resultFields({
  settings: { faces, games, turns, options },
  summary,
  exact,
  longRun,
  isComplete,
  turns_played,
}) {
  return {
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
}

/** @param {Shown} state */
export function writeJson(state) {
  const pinned = comparison(state);
  return `${JSON.stringify({ version: 1, ...resultFields(state.result), ...(pinned && { pinned: resultFields(pinned) }) }, null, 2)}\n`;
}
