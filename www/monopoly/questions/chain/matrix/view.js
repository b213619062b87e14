// The matrix and its powers, with one entry explained.

import { button, hint } from "../../../../common/controls.js";
import { copy } from "../../../../common/copying.js";
import { percent } from "../../../../common/format.js";
import { html, nothing } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { defineSlice } from "../../../../common/slice.js";
import { numbers } from "../../../core/params.js";
import { shortName } from "../../../core/wording.js";
import { boardOf } from "../board/board.js";
import { boardPicture } from "../board/picture.js";
import { stateName } from "../board/wording.js";
import { limits, params } from "../question.js";
import { entryMenus, pointableMatrix } from "./choosing.js";
import { asLatex, asTable } from "./copies.js";
import { chooseSquare, decimal, entryOf, matrixOf, written } from "./entries.js";
import { matrixPicture } from "./picture.js";
import { termList } from "./terms.js";

/** @import { Tab } from "../../../core/question.js" */
/** @import { Sized, State } from "../../../core/state.js" */

const MOST_PATHS = 3;

const copied = defineSlice(
  () => ({ news: /** @type {"table" | "latex" | "failed" | undefined} */ (undefined) }),
  matrixOf,
);

/** @param {State} state */
function answer(state) {
  const [{ states }, { row, column, chance }] = [matrixOf(state), entryOf(state)];
  const [from, to] = [row, column].map((index) => stateName(state, states[index]));
  const isFraction = (chance.fraction?.[1] ?? 1) > 1;
  const figure = isFraction
    ? words.markov.matrix.both({ fraction: written(chance), decimal: decimal(chance.value) })
    : written(chance);
  return words.markov.matrix.answer({ from, to, throws: params.of(state).power, chance: figure });
}

/** @param {State} state */
function title(state) {
  const [text, { states, figures }, { power }] = [words.markov.matrix, matrixOf(state), params.of(state)];
  return figures ? text.inFigures({ throws: power }) : text.inDots({ throws: power, states: states.length });
}

/**
 * Shades the board by the entry's row, and marks where the entry starts and ends.
 * @param {State & Sized} state
 */
function board(state) {
  const [{ states, by_square, figures }, { row, column, ways }] = [matrixOf(state), entryOf(state)];
  const [from, to, shares] = [states[row].square, states[column].square, by_square[row]];
  const figure = (/** @type {number} */ square) =>
    figures?.[row][square].fraction ? written(figures[row][square]) : percent(shares[square], 1);
  const moves = ways.flatMap(({ landed }) => (landed === null ? [] : { from, landed, to }));
  // The real board has no arrows, so its middle spells them out.
  const paths = moves.map(({ landed }) => (landed === to ? [from, to] : [from, landed, to]));
  const heat = {
    shares,
    figure,
    facts: (/** @type {number} */ square) => [figure(square)],
    title: words.markov.matrix.row({ from: stateName(state, states[row]), throws: params.of(state).power }),
    figures: paths.slice(0, MOST_PATHS).map((path) => path.map((square) => shortName(state, square)).join(" → ")),
    token: from,
    marked: [to],
    markName: words.markov.ring.keys.end,
  };
  return boardPicture(state, heat, moves);
}

/**
 * Says which matrix this is, beside the buttons that copy it.
 * @param {Tab} tab
 */
function heading(tab) {
  const [text, { news }] = [words.markov.matrix, copied.of(tab.state)];
  /** @type {(format: "table" | "latex", write: (state: State) => string) => unknown} */
  const copier = (format, write) =>
    button(text.copy[format], async () => {
      tab.update(copied.set, { news: (await copy(tab, write(tab.state))) ? format : "failed" });
    });
  return html`<div class="row matrix-heading">
    ${hint(title(tab.state))}${copier("table", asTable)}${copier("latex", asLatex)}
    <p class="hint for-screen" role="status">${news && text.copied[news]}</p>
  </div>`;
}

/** @type {import("../lesson-view.js").LessonView} */
export const matrix = {
  steps: { param: "power", stops: () => numbers(limits().power.min, limits().power.max), milliseconds: () => 700 },
  answer,
  title,
  board,
  tap: chooseSquare,

  view: (tab) => [
    heading(tab),
    matrixOf(tab.state).figures ? nothing : entryMenus(tab),
    pointableMatrix(tab, answer(tab.state)),
    termList(tab.state),
  ],

  variant: (state) => `power${params.of(state).power}`,
  picture: () => [matrixPicture],

  rows(state, rules) {
    const { states, chances } = matrixOf(state);
    const codes = states.map(({ square, jailed, doubles, failures }) =>
      boardOf(state).ring
        ? `square_${square}`
        : `${jailed ? `JAILED f${failures}` : state.board[square].code} d${doubles}`,
    );
    return chances.map((row, from) => ({
      from: codes[from],
      ...Object.fromEntries(codes.map((code, to) => [code, row[to]])),
      rules,
      name: stateName(state, states[from]),
      power: params.of(state).power,
    }));
  },
};
