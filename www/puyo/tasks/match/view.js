// A match on screen.

import { hint, numbersIn } from "../../../common/controls.js";
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { facts } from "../../core/analysis.js";
import { changeView, open } from "../../core/doc.js";
import { readProgress } from "../../core/progress.js";
import { actionButton } from "../../input/action-button.js";
import { badge, remarks, thenFocus } from "../../widgets/figures.js";
import { captionedMenu } from "../../widgets/form-controls.js";
import { pad } from "../../widgets/pad.js";
import { recordCard, recordTable } from "../../widgets/record.js";
import { adviceOf, coach } from "./coach.js";
import { courseCard } from "./course-view.js";
import { fields } from "./fields-view.js";
import { hasClock, isRunning, outcomeShown, stopwatch } from "./film.js";
import { isFinished, momentOf, wholeOf } from "./line.js";
import { whyUncounted } from "./record.js";
import { isLost, search } from "./review.js";
import { newMatch, SLOW_PACES } from "./task.js";
import { describeCause, describeHelp, describeMoment, describeTurningPoint } from "./wording.js";

/** @import { Tab } from "./play.js" */
/** @import { State } from "./record.js" */

/** @type {(state: State) => number} After a win that counted, the next level. */
export function levelOffered(state) {
  const { doc } = state;
  const hasWon = momentOf(wholeOf(doc)).outcome === "first_wins" && !whyUncounted(state);
  return Math.min(doc.level + Number(hasWon), facts().limits.opponent.max);
}

/** @type {(state: State, changes: Partial<State["doc"]>) => void} */
export function startAnother(state, changes) {
  const { level, isTimed, pace, own } = state.doc;
  const isLeftMidway = own && !isFinished(state.doc);
  open(state, newMatch({ level, isTimed, pace, ...changes }));
  if (isLeftMidway) state.message = { wording: ({ match }) => match.left };
}

/** @type {(state: State, pace: number) => void} At 0 the match waits. Only another pace needs another match. */
function chooseClock(state, pace) {
  const changes = { isTimed: pace > 0, pace: pace || facts().pace };
  stopwatch.reset(state);
  if (changes.pace === state.doc.pace) changeView(state, changes);
  else startAnother(state, changes);
}

/** @param {Tab} tab */
function menus(tab) {
  const [{ level, isTimed, pace }, text] = [tab.state.doc, words.match];
  /** @type {[number, string][]} */
  const clocks = [
    [0, text.clocks.waits],
    [facts().pace, text.clocks.timed],
    ...SLOW_PACES.map(
      (slow) => /** @type {[number, string]} */ ([slow, text.clocks.slow({ times: String(slow / facts().pace) })]),
    ),
  ];
  const slowed = pace > facts().pace ? text.clocks.slowed : undefined;
  const chooseLevel = thenFocus(tab, (state, /** @type {number} */ level) => startAnother(state, { level }));
  return html`<div class="puyo-menus">
    ${captionedMenu(text.opponent, numbersIn(facts().limits.opponent), { value: level, set: chooseLevel })}
    ${captionedMenu(text.clock, clocks, { value: isTimed ? pace : 0, set: thenFocus(tab, chooseClock) }, slowed)}
  </div>`;
}

/** @param {Tab} tab */
function whilePlaying(tab) {
  const [{ state }, text] = [tab, words.match];
  const { isOn } = coach.of(state);
  const pause = actionButton(tab, "pause", {
    text: isRunning(state) ? text.pause : state.doc.own || state.doc.held ? text.resume : text.start,
    kind: isRunning(state) ? undefined : "primary",
  });
  return {
    ask: [
      hasClock(state.doc) ? pause : nothing,
      actionButton(tab, "askCoach", { text: text.coach, isPressed: isOn }),
      isOn
        ? actionButton(tab, "tryAdvice", { text: text.follow, isAvailable: Boolean(adviceOf(state)), isOnce: false })
        : nothing,
    ],
    answer: html`<p role="status" aria-label=${text.coach}>${describeHelp(state) || nothing}</p>`,
  };
}

/** @param {Tab} tab */
function atTheEnd(tab) {
  const [{ state }, text] = [tab, words.match];
  const [{ point }, level] = [search.of(state), levelOffered(state)];
  const retry = { text: point ? text.retry({ move: point.played + 1 }) : undefined, kind: point && "primary" };
  const again = level > state.doc.level ? { text: text.playLevel({ level }), kind: "primary" } : { text: text.another };
  return {
    ask: [isLost(state.doc) ? actionButton(tab, "tryAgain", retry) : nothing, actionButton(tab, "newGame", again)],
    answer: html`<div class="stack tight" role="status" aria-label=${text.why}>
      <p>${describeCause(state)}</p><p>${describeTurningPoint(state) ?? nothing}</p>
    </div>`,
  };
}

/** @param {State} state */
function matchRecord(state) {
  const [text, { matches }] = [words.match, readProgress(state)];
  const rows = numbersIn(facts().limits.opponent).flatMap(([level]) =>
    matches[level] ? [[text.level({ level }), text.record.result(matches[level])]] : [],
  );
  return rows.length > 0 ? recordCard(state, text.record.title, recordTable(rows)) : nothing;
}

/** @type {(tab: Tab) => import("../../core/task.js").Panels} */
export function matchView(tab) {
  const [{ state }, text] = [tab, words.match];
  const [outcome, uncounted] = [outcomeShown(state), whyUncounted(state)];
  const said = describeMoment(state);
  const status =
    outcome === "playing"
      ? said
        ? html`<p>${said}</p>`
        : hint(text.coming.nothing)
      : badge(text.outcomes[outcome], outcome === "first_wins" ? "good" : outcome === "draw" ? "plain" : "bad");
  // Against the clock, a screen reader would do nothing but read this out.
  const live = isRunning(state) ? "off" : "polite";
  return {
    toolbar: actionButton(tab, "newGame", { text: text.another }),
    rail: [pad(tab), fields(tab)],
    result: [
      menus(tab),
      html`<div class="puyo-coming row" role="status" aria-live=${live} aria-label=${words.puyo.result.label}>${status}</div>`,
    ],
    helper: { title: text.coach, ...(outcome === "playing" ? whilePlaying(tab) : atTheEnd(tab)) },
    details: [courseCard(tab), remarks(uncounted && text.uncounted[uncounted]), matchRecord(state)],
  };
}
