// The notes that say how far to trust a result.
import { paragraph, percent, points, roughly, shortPercent, signedPoints } from "../../../common/format.js";
import { words } from "../../../common/language.js";
import { isEuler } from "../../core/presets.js";
import { QUICK_TURNS } from "../../core/settings.js";
import { facts } from "../../core/state.js";
import { fullName, twoDigits } from "../../core/wording.js";
import { changesSince } from "./result.js";

/** @import { Shown } from "./question.js" */
/** @import { Result } from "./result.js" */
/**
 * @typedef {object} Finding
 * @property {string} title
 * @property {string} text
 * @property {boolean} [isGood]
 * @property {boolean} [isDetail] Set if it changes nothing that the answer says.
 * @property {{ label: string, size: { games?: number, turns?: number } } | false} [remedy] A better run to offer.
 */

/**
 * Writes the top three squares by name, or under Project Euler's rules as the modal string.
 * @param {Shown} state
 * @param {string} modal
 */
function orderOf(state, modal) {
  const names = (modal.match(/../g) ?? []).map((square) => fullName(state, Number(square)));
  return isEuler(state.result.settings) ? modal : names.join(words.page.betweenFacts);
}

/** @param {Shown} state */
export function describeModal(state) {
  const text = words.monopoly.headline;
  const { ranking, settings, longRun } = state.result;
  const squares = ranking
    .slice(0, 3)
    .map((square) => text.numbered({ name: fullName(state, square), number: twoDigits(square) }));
  return paragraph(
    text.modalMeans({ squares }),
    settings.faces === 6 && text.truncated({ share: percent(longRun.probabilities[0]) }),
  );
}

/**
 * Whether the order of the top three can be trusted.
 * @param {Shown} state
 * @returns {Finding}
 */
function describeVerdict(state) {
  const text = words.monopoly.verdict;
  const { settings, exact, longRun, summary, verdict, isComplete } = state.result;
  const exactOrder = exact.modal !== summary.modal && text.exactOrder({ order: orderOf(state, exact.modal) });
  if (verdict.kind === "unknown") {
    const { games_for_errors: games, visits_for_errors: visits } = facts();
    return { title: text.unknown, text: paragraph(text.tooSmall({ games, visits }), exactOrder) };
  }
  if (verdict.kind === "settled") {
    const surprise = exactOrder && text.surprise[settings.options.decks];
    const title = !isComplete ? text.settledSoFar : exact.modal === longRun.modal ? text.settled : text.settledIfShort;
    const isGood = summary.modal === longRun.modal;
    return { title, text: paragraph(text.apart, exactOrder, surprise), isGood, isDetail: isGood };
  }
  const rivals = verdict.pair.map((square) => fullName(state, square));
  if (verdict.kind === "tie") return { title: text.tie, text: text.tied({ rivals }) };
  const games = verdict.games_needed;
  // More of the same games would settle on the wrong order.
  const isWorthMore = exact.modal === longRun.modal;
  return {
    title: isComplete ? text.open : text.openSoFar,
    text: paragraph(
      text.close({ rivals }),
      isWorthMore && exactOrder,
      isWorthMore && (games ? text.remedy({ throws: roughly(verdict.throws_needed) }) : text.noRemedy),
    ),
    remedy: isWorthMore && games !== null && !state.isRunning && { label: text.runGames({ games }), size: { games } },
  };
}

/**
 * The verdict, and why short games may give another order than the well-known one.
 * @param {Shown} state
 * @returns {Finding[]}
 */
export function orderFindings(state) {
  const text = words.monopoly.notes;
  const { settings, summary, exact, longRun, turnsNeeded: turns, endsInTie } = state.result;
  if (exact.modal === longRun.modal) return [describeVerdict(state)];
  if (endsInTie) return [describeVerdict(state), { title: text.short, text: text.tiedAtLast }];
  const [short, long] = [exact, longRun].map(({ modal }) => orderOf(state, modal));
  const isUnexpected = isEuler(settings) && summary.modal !== longRun.modal;
  // The offered run has at least as many turns in all as this one, so that it is no less precise.
  const size = turns && {
    turns,
    games: Math.max(
      Math.ceil((settings.games * settings.turns) / turns),
      Math.min(settings.games, QUICK_TURNS / turns),
    ),
  };
  const shortGames = {
    title: isUnexpected ? text.whyNot({ modal: long }) : text.short,
    text: paragraph(
      text.shortGames({ turns: settings.turns, short, long }),
      summary.modal === longRun.modal && text.byLuck,
      isEuler(settings) && settings.faces === 6 && text.noCardOn33,
    ),
    remedy: size && !state.isRunning ? { label: text.runTurns({ turns: size.turns }), size } : undefined,
  };
  return [describeVerdict(state), shortGames];
}

/**
 * Why a correct run may differ from the exact odds.
 * @param {Shown} state
 * @returns {Finding[]}
 */
export function caveats({ result, isRunning }) {
  const { notes } = words.monopoly;
  const { caveat, played, isComplete, largest_deviation } = result;
  return [
    !isRunning && !isComplete && { title: notes.partial, text: notes.cutShort({ played: shortPercent(played) }) },
    caveat === "few_shuffles" && { title: notes.fewShuffles, text: notes.oneOrder },
    caveat === "decks_show" && {
      title: notes.decksShow,
      text: notes.beyondChance({ points: points(largest_deviation) }),
      isDetail: true,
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
