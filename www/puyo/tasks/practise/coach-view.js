// Asking the coach, and its answers.
import { button } from "../../../common/controls.js";
import { compact } from "../../../common/format.js";
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { nextStep } from "../../core/game.js";
import { playableLine } from "../../core/tree.js";
import { actionButton } from "../../input/action-button.js";
import { thenFocus } from "../../widgets/figures.js";
import { describeStep } from "../../wording/describe.js";
import { adviceOf, hasPairInHand, isAimedAt, isPlayingOn, tryAdvice, wantsAdvice } from "./coach.js";
import { watchPlan } from "./plan/work.js";
import { reviewOf, toggleReview } from "./review.js";
import { describeReview } from "./review-view.js";

/** @import { Tab } from "./review-view.js" */

/** @param {Tab["state"]} state */
function showPlan(state) {
  const advice = adviceOf(state) ?? [];
  const move = advice.find((move) => isAimedAt(state, move)) ?? advice[0];
  if (move) watchPlan(state, move.plan);
}

/** @param {Tab} tab */
function askButtons(tab) {
  const { state, update } = tab;
  const { work } = state;
  const { coach: text, review } = words.puyo;
  const { stop } = words.page;
  return [
    actionButton(tab, "askCoach", { text: text.title, kind: "primary", isAvailable: hasPairInHand(work) }),
    button(reviewOf(state)?.isRunning ? stop : review.start, () => update(toggleReview), {
      isAvailable: playableLine(work.root).length > 1,
    }),
    actionButton(tab, "playOn", { text: isPlayingOn(state) ? stop : undefined, isAvailable: Boolean(nextStep(work)) }),
  ];
}

/** @param {Tab["state"]} state */
function coachStatus(state) {
  const [text, advice] = [words.puyo.coach, adviceOf(state)];
  if (advice) return advice.length === 0 && text.lost;
  if (wantsAdvice(state)) return text.thinking;
  return !reviewOf(state) && hasPairInHand(state.work) && text.help;
}

/** @param {Tab} tab */
function answer(tab) {
  const { state, update } = tab;
  const text = words.puyo.coach;
  const [advice, review] = [adviceOf(state), reviewOf(state)];
  const moves = advice?.map((move, rank) => {
    const title = text.move({ step: describeStep(move.plan[0]), points: move.expected });
    const content = html`<b>${rank + 1}</b> ${compact(move.expected)} <span class="visually-hidden">${title}</span>`;
    return button(content, () => update(tryAdvice, rank), { title, isPressed: isAimedAt(state, move) });
  });
  const plan = advice?.length ? button(text.plan, thenFocus(tab, showPlan), { kind: "puyo-plan" }) : nothing;
  return html`<p role="status" aria-label=${words.puyo.review.title}>${review ? describeReview(review) : nothing}</p>
    <div class="puyo-advice row tight">${moves}${plan}<p class="hint" role="status" aria-label=${text.title}>${coachStatus(state) || nothing}</p></div>`;
}

/** @param {Tab} tab */
export const coachHelper = (tab) => ({ title: words.puyo.coach.title, ask: askButtons(tab), answer: answer(tab) });
