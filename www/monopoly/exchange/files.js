// What is on screen as data to keep.
import { presetWith } from "../core/presets.js";
import { shortestRequest } from "../core/settings.js";
import { describeGame } from "../core/wording.js";
import { writeFields } from "./link.js";

/** @import { Keepsake, Row } from "../core/question.js" */
/** @import { Settings } from "../core/settings.js" */
/** @import { State } from "../core/state.js" */

/**
 * The dice and the options that are not the default, as a link has them.
 * @param {Settings} settings
 */
export function rulesText(settings) {
  const { seed, ...options } = shortestRequest(settings).options;
  return writeFields({ faces: settings.faces, ...options }).slice(1);
}

/**
 * A preset's name where that says it all, and otherwise a checksum, since the rules in full could pass any limit.
 * @param {Settings} settings
 */
export function rulesName(settings) {
  const { edition, decks } = settings.options;
  const preset = edition === "us" && decks === "cycled" && presetWith(settings.options);
  const checksum = [...rulesText(settings)].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 36 ** 6, 0);
  return preset === "euler6" ? "euler" : preset || `rules${checksum.toString(36)}`;
}

/** @type {(state: State, square: number) => Row} */
export function squareCells({ board }, square) {
  const { code, us_name, uk_name, group } = board[square];
  return { square, code, us_name, uk_name, group };
}

/**
 * An exact answer depends on the dice and the rules alone. Each row is given the latter, to keep in its column.
 * @param {State} state
 * @param {{ rows: (rules: string) => Row[], chart: Keepsake["chart"], key?: string[] }} figures The key explains the chart.
 * @returns {Keepsake}
 */
export const exactKeepsake = ({ run: { settings }, views, question }, { rows, chart, key = [] }) => ({
  captions: [describeGame(settings), ...key],
  fileName: `monopoly-${views[question]}-d${settings.faces}-${rulesName(settings)}`,
  rows: () => rows(rulesText(settings)),
  chart,
  copied: (words) => words.monopoly.keep.copiedExact,
});

/** @param {Row[]} rows */
export function writeCsv(rows) {
  /** @param {unknown} cell */
  const quoted = (cell) => (typeof cell === "string" ? `"${cell.replaceAll('"', '""')}"` : cell);
  return [Object.keys(rows[0]), ...rows.map(Object.values)]
    .map((cells) => `${cells.map(quoted).join(",")}\r\n`)
    .join("");
}
