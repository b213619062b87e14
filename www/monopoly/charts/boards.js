// What the board shows for each question.
import { percent, points, signedPoints } from "../../common/format.js";
import { words } from "../../common/language.js";
import { forecastsOf, spreadOf } from "../model/exact.js";
import { comparison } from "../model/state.js";
import { fullName, squareFacts } from "../wording/squares.js";
import { boardMap } from "./board-map.js";

/** @import { Opened, Shown, Sized } from "../model/state.js" */

/** @param {Shown & Sized} state */
export function landingBoard(state) {
  const { result, inspected } = state;
  const shares = result.summary.probabilities;
  const pinned = comparison(state)?.summary.probabilities;
  const text = words.monopoly.board;
  // Jail at one end, and Go To Jail and Chance at the other, would leave all other squares in one shade.
  const sorted = shares.toSorted((a, b) => a - b);
  const shown = inspected ?? result.ranking[0];
  return boardMap(state, {
    shares,
    range: sorted[4] < sorted[38] ? [sorted[4], sorted[38]] : [0, sorted[39]],
    figure: (square) =>
      pinned
        ? `${points(shares[square], 2)} ${signedPoints(shares[square] - pinned[square], 2)}`
        : percent(shares[square], 2),
    facts: (square) => squareFacts(state, square),
    title: (pinned ? text.sincePinned : text.title)[result.settings.options.unit],
    figures: [fullName(state, shown), percent(shares[shown], 2)],
  });
}

/** @param {Opened & Sized} state */
export function forecastBoard(state) {
  const text = words.monopoly.next;
  const forecasts = forecastsOf(state);
  const [{ hit, square: token, way }] = forecasts;
  const marked = Object.keys(state.marks).map(Number);
  /** @type {(way: typeof forecasts[0]["way"], share: number) => string} */
  const named = (way, share) => (way ? text.byWay[way]({ share: percent(share, 1) }) : percent(share, 1));
  return boardMap(state, {
    shares: hit,
    range: [0, Math.max(...hit)],
    figure: (square) =>
      way ? forecasts.map(({ hit }) => points(hit[square], 1)).join(" / ") : percent(hit[square], 1),
    facts: (square) => [
      ...forecasts.map(({ way, hit }) => named(way, hit[square])),
      ...(marked.includes(square) ? [text.marked] : []),
    ],
    title: (marked.length > 0 ? text.anyMark : text.each)({ turns: state.ahead }),
    figures: marked.length > 0 ? forecasts.map(({ way, anyMark }) => named(way, anyMark)) : [],
    token,
    marked,
  });
}

/** @param {Opened & Sized} state */
export function spreadBoard(state) {
  const { chain: text, square: facts } = words.monopoly;
  const { shares, long_run } = spreadOf(state.run.settings);
  const now = shares[state.step];
  return boardMap(state, {
    shares: now,
    range: [0, Math.max(...now, 2 / now.length)],
    figure: (square) => percent(now[square], now[square] < 0.1 ? 2 : 1),
    facts: (square) => [percent(now[square], 2), facts.longRun({ share: percent(long_run[square], 2) })],
    title: text.where,
    figures: [text.after({ turns: state.step })],
  });
}
