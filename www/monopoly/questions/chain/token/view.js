// One token's luck, throw by throw.

import { button, hint, labelled, menu, tick } from "../../../../common/controls.js";
import { paragraph, percent } from "../../../../common/format.js";
import { html } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { measured } from "../../../../common/measured.js";
import { filledIn } from "../../../../common/sentences.js";
import { bind } from "../../../../common/slice.js";
import { startOf } from "../board/board.js";
import { boardPicture } from "../board/picture.js";
import { squareChoices, squareName } from "../board/wording.js";
import { params } from "../question.js";
import { drawNewDice, journeyOf, luckOf, seedOf, watchedOf } from "./luck.js";
import { luckPlot } from "./plot.js";

/** @import { Sized, State } from "../../../core/state.js" */

/** Play is slow enough to follow the token for this many throws, and then gathers speed. */
const SLOW_THROWS = 10;

/** @param {State} state */
function answer(state) {
  const [text, { throws }, square] = [words.markov.token, params.of(state), watchedOf(state)];
  const [{ visits, shares }, { long_run }] = [journeyOf(state), luckOf(state)];
  const values = { square: squareName(state, square), exact: percent(long_run[square], 2) };
  if (throws === 0) return text.unthrown({ ...values, start: squareName(state, startOf(state)) });
  return text.answer({ ...values, throws, visits: visits[square], share: percent(shares[square], 2) });
}

/** @param {State} state */
function describeLastThrow(state) {
  const [text, { last, square: now }] = [words.markov.token, journeyOf(state)];
  if (!last) return text.prompt;
  const [from, landed] = [last.from, last.landed ?? last.from].map((square) => squareName(state, square));
  const lead = text.threw({ throws: params.of(state).throws, dice: last.dice.join(" + "), from });
  return paragraph(lead, filledIn(text.endings[last.ending], { landed, to: squareName(state, now) }));
}

/**
 * What the band means, and what is unusual about this board.
 * @param {State} state
 */
function explanation(state) {
  const [text, { stops, band, depends_on_trap, long_run }] = [words.markov.token, luckOf(state)];
  const isCutShort = band.length < stops.length && long_run[watchedOf(state)] > 0;
  return paragraph(
    depends_on_trap && text.trapped,
    text.band,
    isCutShort && text.bandEnds({ throws: stops[band.length - 1] }),
  );
}

/** @param {State & Sized} state */
function board(state) {
  const [text, { shares, visits, square: now, last }] = [words.markov.token, journeyOf(state)];
  const figure = (/** @type {number} */ square) => percent(shares[square], 1);
  const heat = {
    shares,
    figure,
    facts: (/** @type {number} */ square) => [figure(square), words.monopoly.square.visits({ count: visits[square] })],
    title: words.monopoly.share.roll,
    figures: [text.after({ throws: params.of(state).throws })],
    token: now,
    marked: [watchedOf(state)],
    markName: words.markov.ring.keys.watched,
  };
  return boardPicture(
    state,
    heat,
    last && last.landed !== null ? [{ from: last.from, landed: last.landed, to: now }] : [],
  );
}

/** @param {State & Sized} state */
function plot(state) {
  const [{ throws, alone: isAlone }, luck, square] = [params.of(state), luckOf(state), watchedOf(state)];
  const description = words.markov.token.plot({ square: squareName(state, square) });
  const now = { throws, isAlone, description, share: journeyOf(state).shares[square], exact: luck.long_run[square] };
  return luckPlot(luck, now, state.width);
}

/** @type {import("../lesson-view.js").LessonView} */
export const token = {
  steps: {
    param: "throws",
    stops: (state) => [0, ...luckOf(state).stops],
    milliseconds: (throws) => (throws < SLOW_THROWS ? 700 : 110),
  },
  answer,
  board,
  tap: (state, watch) => params.set(state, { watch }),

  view(tab) {
    const [text, { state, update }] = [words.markov, tab];
    const [squares, { alone }] = [squareChoices(state), params.of(state)];
    const others = { value: !alone, set: (/** @type {boolean} */ isOn) => update(params.set, { alone: !isOn }) };
    return html`<p class="aside last-throw">${describeLastThrow(state)}</p>
      ${measured(tab, "luck", (width) => plot({ ...state, width }))}
      <div class="row at-foot for-screen">
        ${labelled(text.token.watch, menu(squares, { ...bind(tab, params, "watch"), value: watchedOf(state) }))}
        ${labelled(text.start, menu(squares, { ...bind(tab, params, "start"), value: startOf(state) }))}
        ${button(text.token.newDice, () => update(drawNewDice))}${tick(text.token.others, others)}
      </div>
      ${hint(explanation(state))}`;
  },

  caption: (state, board) =>
    words.markov.token.caption({ board, start: squareName(state, startOf(state)), seed: String(seedOf(state)) }),
  variant: (state) => `square${watchedOf(state)}-seed${seedOf(state)}`,
  picture: (state) => [explanation(state), plot],

  rows(state, rules) {
    const [{ stops, paths, band, long_run }, square] = [luckOf(state), watchedOf(state)];
    return stops.map((throws, stop) => ({
      throws,
      long_run: long_run[square],
      low: band[stop]?.[0],
      high: band[stop]?.[1],
      ...Object.fromEntries(paths.map((shares, token) => [`token_${token + 1}`, shares[stop]])),
      square,
      start: startOf(state),
      seed: seedOf(state),
      rules,
    }));
  },
};
