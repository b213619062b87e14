// What is said of a match as it goes, and at its end.

import { paragraph } from "../../../common/format.js";
import { words } from "../../../common/language.js";
import { filledIn } from "../../../common/sentences.js";
import { facts } from "../../core/analysis.js";
import { describeComing, describeFired } from "../../wording/match.js";
import { adviceOf, coach } from "./coach.js";
import { hasClock, isFieldReady, isRunning, shownMoment } from "./film.js";
import { isLost, search, storyOf } from "./review.js";

/** @import { MatchSuggestion } from "../../../pkg/puyo.js" */
/** @import { State } from "./record.js" */

/** @param {MatchSuggestion} move */
function describeMove(move) {
  const text = words.match.reasons[move.reason];
  return filledIn(text, { ...move, back: move.nuisance - move.incoming });
}

/** @type {(state: State) => string} What the player must know now. */
export function describeMoment(state) {
  const [text, { coming, sides }] = [words.match, shownMoment(state)];
  if (coming?.ticks && isRunning(state))
    return text.coming.inSeconds({ ...coming, seconds: Math.ceil((coming.ticks * facts().tick_milliseconds) / 1000) });
  if (coming) return describeComing(state, coming);
  if (sides[0].fired.chains > 0) return describeFired(sides[0].fired);
  return sides[0].waiting > 0 ? text.coming.waiting({ total: sides[0].waiting }) : "";
}

/** @type {(state: State) => string} */
export function describeHelp(state) {
  const [{ doc }, text, advice, { point }] = [state, words.match, adviceOf(state), search.of(state)];
  const isPaused = hasClock(doc) && !isRunning(state);
  const isCoached = coach.of(state).isOn && isFieldReady(state);
  return paragraph(
    isPaused && (doc.own || doc.held ? text.paused : text.ready),
    isCoached && (advice ? describeMove(advice) : words.learn.coach.thinking),
    !isCoached && point?.played === doc.played && text.turningPoint.here,
    doc.isTimed && !hasClock(doc) && text.lookingBack,
    !isCoached && !doc.isTimed && !doc.own && text.goal,
  );
}

/** @type {(state: State) => string} Why the match was won or lost. */
export function describeCause({ doc }) {
  const [{ causes }, { cause } = {}] = [words.match, storyOf(doc) ?? {}];
  if (!cause) return causes.draw;
  const text = isLost(doc) ? causes.lost : causes.won;
  if (cause.kind === "stacked") return cause.nuisance > 0 ? text.stacked(cause) : text.stackedAlone;
  return cause.kind === "worn_down" ? text.worn_down(cause) : text[cause.kind](cause);
}

/** @type {(state: State) => string | undefined} */
export function describeTurningPoint(state) {
  const [text, { isDone, point }] = [words.match.turningPoint, search.of(state)];
  if (!isLost(state.doc)) return undefined;
  if (!point) return isDone ? text.none : text.looking;
  return text.found({ move: point.played + 1 });
}

/** @type {(state: State) => string | undefined} What the coach plays at the turning point, unless the player is there to find it. */
export function describeBetter(state) {
  const { point } = search.of(state);
  if (!point || point.played === state.doc.played) return undefined;
  return words.match.turningPoint.better({ move: point.played + 1, reason: describeMove(point.better) });
}
