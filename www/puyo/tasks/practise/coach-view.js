// Asking the coach, and its answers.
import { button } from "../../../common/controls.js";
import { compact } from "../../../common/format.js";
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { nextStep } from "../../core/game.js";
import { playableLine } from "../../core/tree.js";
import { preferenceTick } from "../../widgets/fields.js";
import { thenFocus } from "../../widgets/figures.js";
import { describeStep } from "../../wording/describe.js";
import {
  adviceOf,
  alwaysAdvise,
  askCoach,
  hasPairInHand,
  isAimedAt,
  playingOn,
  togglePlayingOn,
  tryAdvice,
  wantsAdvice,
} from "./coach.js";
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
  const { stop, withKey } = words.page;
  function playOn() {
    update(togglePlayingOn);
    tab.board.show();
  }
  return [
    button(text.title, () => update(askCoach), {
      kind: "primary",
      title: withKey({ label: text.ask, key: "C" }),
      isAvailable: hasPairInHand(work),
    }),
    button(reviewOf(state)?.status === "running" ? stop : review.start, () => update(toggleReview), {
      isAvailable: playableLine(work.root).length > 1,
    }),
    button(playingOn.of(state).isOn ? stop : text.playOn, playOn, { isAvailable: Boolean(nextStep(work)) }),
    button(text.plan, thenFocus(tab, showPlan), { isAvailable: Boolean(adviceOf(state)?.length) }),
    preferenceTick(tab, text.always, alwaysAdvise),
  ];
}

/** @param {Tab} tab */
function answer({ state, update }) {
  const text = words.puyo.coach;
  const [advice, review] = [adviceOf(state), reviewOf(state)];
  const moves = advice?.map((move, rank) => {
    const title = text.move({ step: describeStep(move.plan[0]), points: move.expected });
    const content = html`<b>${rank + 1}</b> ${compact(move.expected)} <span class="visually-hidden">${title}</span>`;
    return button(content, () => update(tryAdvice, rank), { title, isPressed: isAimedAt(state, move) });
  });
  const status = advice ? !advice.length && text.lost : wantsAdvice(state) ? text.thinking : !review && text.help;
  return html`<div class="puyo-advice row tight">${moves}<p class="hint" role="status" aria-label=${text.title}>${status || nothing}</p></div>
    <p role="status" aria-label=${words.puyo.review.title}>${review ? describeReview(review) : nothing}</p>`;
}

/** @param {Tab} tab */
export const coachHelper = (tab) => ({ title: words.puyo.coach.title, ask: askButtons(tab), answer: answer(tab) });
