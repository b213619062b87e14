// A result in plain words.
import { paragraph, points, roughly, shortPercent, signedPoints } from "../../common/format.js";
import { words } from "../../common/language.js";
import { changesSince, leastForErrors } from "../model/result.js";
import { fullName } from "./squares.js";

/** @import { Result } from "../model/result.js" */
/** @import { Shown } from "../model/state.js" */
/** @typedef {{ title: string, text: string }} Finding */

/**
 * Whether the order of the top three can be trusted.
 * @param {Shown} state
 * @returns {Finding}
 */
export function describeVerdict(state) {
  const text = words.monopoly.verdict;
  const { settings, exact, summary, verdict, isComplete } = state.result;
  const exactOrder = exact.modal !== summary.modal && text.exactOrder({ modal: exact.modal });
  if (verdict.kind === "unknown")
    return { title: text.unknown, text: paragraph(text.tooSmall(leastForErrors()), exactOrder) };
  if (verdict.kind === "settled") {
    const surprise = exactOrder && text.surprise[settings.options.decks];
    return { title: isComplete ? text.settled : text.settledSoFar, text: paragraph(text.apart, exactOrder, surprise) };
  }
  const rivals = verdict.pair.map((square) => fullName(state, square));
  if (verdict.kind === "tie") return { title: text.tie, text: text.tied({ rivals }) };
  const remedy = verdict.games_needed ? text.remedy({ throws: roughly(verdict.throws_needed) }) : text.noRemedy;
  return {
    title: isComplete ? text.open : text.openSoFar,
    text: paragraph(text.close({ rivals }), exactOrder, remedy),
  };
}

/**
 * Why a correct run may differ from the well-known answer.
 * @param {Shown} state
 * @returns {Finding[]}
 */
export function explanations({ result, isRunning }) {
  const { notes } = words.monopoly;
  const { settings, exact, longRun, caveat, played, isComplete, largest_deviation } = result;
  return [
    exact.modal !== longRun.modal && {
      title: notes.whyNot({ modal: longRun.modal }),
      text: notes.shortGames({ turns: settings.turns, modal: exact.modal }),
    },
    !isRunning && !isComplete && { title: notes.partial, text: notes.cutShort({ played: shortPercent(played) }) },
    caveat === "few_shuffles" && { title: notes.fewShuffles, text: notes.oneOrder },
    caveat === "decks_show" && {
      title: notes.decksShow,
      text: notes.beyondChance({ points: points(largest_deviation) }),
    },
  ].flatMap((finding) => finding || []);
}

/**
 * What changed most since the pinned result.
 * @param {Shown} state
 * @param {Result} pinned
 */
export function describeChanges(state, pinned) {
  const { pin, square } = words.monopoly;
  if (state.result.settings.options.unit !== pinned.settings.options.unit) return pin.otherUnit;
  const changes = changesSince(state.result, pinned)
    .slice(0, 2)
    .map(({ square: place, change, margin }) => {
      const value = signedPoints(change, 3);
      return pin.change({
        square: fullName(state, place),
        change: margin ? square.withMargin({ value, margin: points(margin, 3) }) : value,
      });
    });
  return pin.changes({ changes });
}

/**
 * How to read the convergence plot, and how well the intervals did.
 * @param {Result} result
 */
export function describeConvergence({ history, margins, coverage, settings }) {
  const text = words.monopoly.convergence;
  return paragraph(
    history.length > 1 ? text.slope : text.tooShort,
    margins ? text.coverage(coverage) : text.rough,
    settings.options.decks === "cycled" && text.levels,
  );
}
