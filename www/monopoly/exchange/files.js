// What the saved files of all the questions share.
import { presetWith } from "../core/presets.js";
import { shortestRequest } from "../core/settings.js";
import { describeDecks, describeGame } from "../core/wording.js";
import { writeFields } from "./url.js";

/** @import { Downloads, Row } from "../core/question.js" */
/** @import { Settings } from "../core/settings.js" */
/** @import { State } from "../core/state.js" */

/**
 * The dice and the options that are not the default, as a URL has them.
 * @param {Settings} settings
 */
export function rulesText(settings) {
  const { seed, ...options } = shortestRequest(settings).options;
  return writeFields({ faces: settings.faces, ...options }).slice(1);
}

/** @param {string} text Too long, perhaps, for a file name. */
export const checksum = (text) =>
  [...text].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 36 ** 6, 0).toString(36);

/**
 * Names the rules in a file name.
 * @param {Settings} settings
 */
export function rulesName(settings) {
  const { edition, decks } = settings.options;
  const preset = edition === "us" && decks === "cycled" && presetWith(settings.options);
  return preset === "euler6" ? "euler" : preset || `rules${checksum(rulesText(settings))}`;
}

/** @type {(state: State, square: number) => Row} */
export function squareCells({ board }, square) {
  const { code, us_name, uk_name, group } = board[square];
  return { square, code, us_name, uk_name, group };
}

/**
 * The downloads of a question that has an exact answer. `rows` is given the text for the CSV's `rules` column.
 * @param {State} state
 * @param {{ rows: (rules: string) => Row[], picture: Downloads["picture"] }} figures
 * @returns {Downloads}
 */
export function exactDownloads(state, { rows, picture }) {
  const { settings } = state.run;
  return {
    caption: describeGame(settings),
    picture: () => [...describeDecks(state, settings), ...picture()],
    fileName: `monopoly-${state.views[state.question]}-d${settings.faces}-${rulesName(settings)}`,
    rows: () => rows(rulesText(settings)),
  };
}

/** @param {Row[]} rows */
export function writeCsv(rows) {
  /** @param {unknown} cell */
  const quoted = (cell) => (typeof cell === "string" ? `"${cell.replaceAll('"', '""')}"` : cell);
  return [Object.keys(rows[0]), ...rows.map(Object.values)]
    .map((cells) => `${cells.map(quoted).join(",")}\r\n`)
    .join("");
}
