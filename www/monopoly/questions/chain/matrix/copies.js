// The matrix as text, for a slide, a paper or a spreadsheet.
import { boardOf } from "../board/board.js";
import { stateName } from "../board/wording.js";
import { matrixOf, written } from "./entries.js";

/** @import { Chance } from "../../../../pkg/monopoly.js" */
/** @import { State } from "../../../core/state.js" */

/** It looks like a slash, but a spreadsheet does not take 1⁄2 for a date. */
const FRACTION_SLASH = "\u2044";

/**
 * The names of the states, and each row as its name and its entries.
 * @type {(state: State, write: (chance: Chance) => string, escaped: (name: string) => string) => string[][]}
 */
function cellsOf(state, write, escaped) {
  const { states, chances, figures } = matrixOf(state);
  const names = states.map((each) => (boardOf(state).ring ? String(each.square) : escaped(stateName(state, each))));
  const rows = figures ?? chances.map((row) => row.map((value) => ({ value, fraction: null })));
  return [["", ...names], ...rows.map((row, from) => [names[from], ...row.map(write)])];
}

/**
 * Decimals are given in full, so that they can be computed with.
 * @param {State} state
 */
export const asTable = (state) =>
  cellsOf(state, (chance) => (chance.fraction ? written(chance, FRACTION_SLASH) : String(chance.value)), String)
    .map((cells) => `${cells.join("\t")}\n`)
    .join("");

/**
 * An `array` needs no package, and unlike `pmatrix` takes more than ten columns.
 * @param {State} state
 */
export function asLatex(state) {
  const [head, ...rows] = cellsOf(
    state,
    (chance) => written(chance).replace(/(.+)\/(.+)/, "\\frac{$1}{$2}"),
    (name) => `\\textrm{${name.replaceAll("&", "\\&")}}`,
  ).map((cells) => cells.join(" & "));
  return `\\begin{array}{c|${"c".repeat(rows.length)}}\n${head} \\\\\n\\hline\n${rows.join(" \\\\[4pt]\n")}\n\\end{array}\n`;
}
