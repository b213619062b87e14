// Asking the coach, and its answers.
import { button } from "../../../common/controls.js";
import { compact } from "../../../common/format.js";
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { nextStep } from "../../core/game.js";
import { LARGEST } from "../../core/progress.js";
import { playableLine } from "../../core/tree.js";
import { actionButton } from "../../input/action-button.js";
import { placeChip } from "../../widgets/chips.js";
import { thenFocus } from "../../widgets/figures.js";
import { describeStep } from "../../wording/describe.js";
import { progressOf } from "./aim.js";
import {
  adviceOf,
  askCoach,
  hasPairInHand,
  isAsked,
  isPlayingOn,
  markedAdvice,
  showsOthers,
  toggleOthers,
  tryAdvice,
  wantsAdvice,
} from "./coach.js";
import { watchPlan } from "./plan/task.js";
import { retryOf } from "./retry.js";
import { retryView } from "./retry-view.js";
import { isReviewing, reviewOf, toggleReview } from "./review.js";
import { reviewSummary } from "./review-view.js";
import { describeMove } from "./wording.js";

/** @import { Tab } from "./aim-view.js" */

/** @param {Tab["state"]} state */
function showPlan(state) {
  const move = markedAdvice(state);
  if (move) watchPlan(state, move.plan);
}

/** @param {Tab["state"]} state */
function review(state) {
  toggleReview(state);
  if (isAsked(state)) askCoach(state);
}

/** @param {Tab} tab */
function askButtons(tab) {
  const { state, update } = tab;
  const { doc } = state;
  const [text, { stop }] = [words.practise, words.page];
  return [
    actionButton(tab, "askCoach", { text: text.title, kind: "primary", isAvailable: hasPairInHand(doc) }),
    button(isReviewing(state) ? stop : text.review.title, () => update(review), {
      isAvailable: playableLine(doc.root).length > 1,
    }),
    actionButton(tab, "playOn", { text: isPlayingOn(state) ? stop : undefined, isAvailable: Boolean(nextStep(doc)) }),
  ];
}

/** @param {Tab["state"]} state */
function coachStatus(state) {
  const { doc } = state;
  const [text, advice] = [words.practise, adviceOf(state)];
  if (advice) return advice.length === 0 && text.lost;
  if (wantsAdvice(state)) return text.thinking;
  return doc.played === 0 && !reviewOf(state) && hasPairInHand(doc) && text.help;
}

/**
 * The coach's move, or its best three. Expected points show only in that list, and only if the aim is the largest
 * chain.
 * @param {Tab} tab
 */
function adviceButtons(tab) {
  const { state, update } = tab;
  const { doc } = state;
  const [text, advice = [], isOpen] = [words.practise, adviceOf(state), showsOthers(state)];
  if (advice.length === 0) return nothing;
  const moves = advice.slice(0, isOpen ? undefined : 1).map((move, rank) => {
    const place = describeStep(move.plan[0]);
    const points = isOpen && doc.aim === LARGEST && text.points({ points: compact(move.expected) });
    const reason = describeMove(doc, move, progressOf(doc).reach);
    const content = isOpen
      ? html`${placeChip(move.plan[0])} ${reason}${points ? html` <small>${points}</small>` : nothing}`
      : html`${reason} <span class="visually-hidden">${place}</span>`;
    const look = { kind: "puyo-reason", title: text.tryIt({ place }), isPressed: move === markedAdvice(state) };
    return button(content, () => update(tryAdvice, rank), look);
  });
  return html`${moves}<div class="row tight filled">
    ${button(text.others, () => update(toggleOthers), { isPressed: isOpen, isAvailable: advice.length > 1 })}
    ${button(text.plan, thenFocus(tab, showPlan))}
  </div>`;
}

/** @param {Tab} tab */
function answer(tab) {
  const { state } = tab;
  const text = words.practise;
  const retry = retryOf(state);
  // A phone has room for one answer, so the one that was asked for last shows.
  const { said, buttons } = retry ? retryView(tab, retry) : isAsked(state) ? {} : reviewSummary(tab);
  const advises = !retry && !said;
  return html`<p role="status" aria-label=${text.review.title}>${said || nothing}</p>
    <div class="puyo-advice stack tight" ?data-long=${Boolean(said) || showsOthers(state)}>
      <p class="hint" role="status" aria-label=${text.title}>${(advises && coachStatus(state)) || nothing}</p>
      ${buttons}${advises ? adviceButtons(tab) : nothing}
    </div>`;
}

/** @param {Tab} tab */
export const coachHelper = (tab) => ({ title: words.practise.title, ask: askButtons(tab), answer: answer(tab) });
