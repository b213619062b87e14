// The odds as they spread from one start or two.

import { ACCENT, INK } from "../../../../common/chart.js";
import { hint, labelled, menu } from "../../../../common/controls.js";
import { paragraph, percent } from "../../../../common/format.js";
import { html, nothing } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { measured } from "../../../../common/measured.js";
import { bind } from "../../../../common/slice.js";
import { numbers } from "../../../core/params.js";
import { boardOf } from "../board/board.js";
import { boardPicture, WARM } from "../board/picture.js";
import { squareChoices, squareLabel, squareName } from "../board/wording.js";
import { limits, params } from "../question.js";
import { distancePlot } from "./distance-plot.js";
import { spreadOf } from "./odds.js";
import { shareBars } from "./share-bars.js";

/** @import { Sized, State } from "../../../core/state.js" */

const MOST_LISTED = 12;
/** A curve that ends above this does not show by itself that it falls to 0. */
const STILL_FAR = 0.02;

/** @param {State} state */
function startsOf(state) {
  const { first, second } = spreadOf(state);
  return (second ? [first, second] : [first]).map((odds, index) => ({
    ...odds,
    name: words.markov.spread.from({ start: squareName(state, odds.start) }),
    color: [ACCENT, WARM][index],
  }));
}

/**
 * Why the odds never settle or forget their start, or are slow to. It is empty on most boards.
 * @param {State} state
 */
function oddities(state) {
  const [text, { first, second, traps, apart, stays_apart }] = [words.markov.spread, spreadOf(state)];
  const { start, period } = first.period || !second ? first : second;
  const turns = limits().turns.max;
  const listed = traps.map((trap) => `{${trap.map((square) => squareLabel(state, square)).join(", ")}}`);
  return paragraph(
    period !== null && text.neverSettles({ start: squareName(state, start), period }),
    traps.length > 1 && text.traps({ count: traps.length, traps: listed }),
    first.period === null && first.distances[turns] > STILL_FAR && text.slowToSettle({ turns }),
    stays_apart ? text.staysApart[stays_apart] : apart[turns] > STILL_FAR && text.slowToForget({ turns }),
  );
}

/**
 * What the marks on the bars stand for: on a ring their figures, if they are few enough to read.
 * @param {State} state
 */
function describeLongRun(state) {
  if (!boardOf(state).ring) return words.markov.spread.turns;
  const { start, long_run } = spreadOf(state).first;
  const shares = long_run.map((share) => percent(share, 2));
  return shares.length > MOST_LISTED ? "" : words.markov.spread.longRun({ start: squareName(state, start), shares });
}

/** @param {State & Sized} state */
function board(state) {
  const [text, { step }, { first }] = [words.markov.spread, params.of(state), spreadOf(state)];
  const now = first.shares[step];
  const decimals = (/** @type {number} */ share) => (share < 0.1 && !boardOf(state).ring ? 2 : 1);
  return boardPicture(state, {
    shares: now,
    figure: (square) => percent(now[square], decimals(now[square])),
    facts: (square) => [
      percent(now[square], 2),
      words.monopoly.square.longRun({ share: percent(first.long_run[square], 2) }),
    ],
    title: text.where({ start: squareName(state, first.start) }),
    figures: [text.after({ turns: step })],
  });
}

/** @param {State & Sized} state */
function bars(state) {
  const { step } = params.of(state);
  const series = startsOf(state).map((odds) => ({ ...odds, shares: odds.shares[step] }));
  return shareBars(series, state.width);
}

/** @param {State & Sized} state */
function distances(state) {
  const { apart } = spreadOf(state);
  const between = apart.length > 0 ? [{ name: words.markov.spread.between, color: INK, distances: apart }] : [];
  return distancePlot([...startsOf(state), ...between], params.of(state).step, state.width);
}

/** @type {import("../lesson-view.js").LessonView} */
export const spread = {
  steps: { param: "step", stops: () => numbers(limits().turns.min, limits().turns.max), milliseconds: () => 450 },
  board,
  tap: (state, start) => params.set(state, { start }),

  answer(state) {
    const [text, { step: turns }, { first, second, apart }] = [words.markov.spread, params.of(state), spreadOf(state)];
    const start = squareName(state, first.start);
    return second
      ? text.twoStarts({ turns, start, second: squareName(state, second.start), distance: percent(apart[turns], 1) })
      : text.answer({ turns, start, distance: percent(first.distances[turns], 1) });
  },

  view(tab) {
    const [text, { state }] = [words.markov, tab];
    const [{ first, second }, squares, note] = [spreadOf(state), squareChoices(state), oddities(state)];
    /** @type {[number | undefined, string][]} */
    const seconds = [[undefined, text.spread.noSecond], ...squares];
    return html`<div class="row for-screen">
        ${labelled(text.start, menu(squares, { ...bind(tab, params, "start"), value: first.start }))}
        ${labelled(text.spread.second, menu(seconds, { ...bind(tab, params, "second"), value: second?.start }))}
      </div>
      ${note ? html`<p class="aside">${note}</p>` : nothing}
      ${measured(tab, "spread", (width) => [bars({ ...state, width }), hint(describeLongRun(state)), hint(text.spread.plot), distances({ ...state, width })])}`;
  },

  variant: (state) =>
    `from${startsOf(state)
      .map(({ start }) => start)
      .join("and")}`,
  picture: (state) => [oddities(state), board, bars, describeLongRun(state), words.markov.spread.plot, distances],

  rows(state, rules) {
    const column = (/** @type {number} */ square) =>
      boardOf(state).ring ? `square_${square}` : state.board[square].code;
    return startsOf(state).flatMap(({ start, shares, distances }) =>
      shares.map((now, turn) => ({
        turn,
        distance: distances[turn],
        ...Object.fromEntries(now.map((share, square) => [column(square), share])),
        rules,
        start,
        apart: spreadOf(state).apart[turn],
      })),
    );
  },
};
