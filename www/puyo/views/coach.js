// The coach's advice, and what can be done with it.
import { button, setAvailable } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { compact } from "../../common/format.js";
import { words } from "../../common/language.js";
import { aimOf, nextStep } from "../model/analysis.js";
import {
  adviceOf,
  askCoach,
  questionOf,
  togglePlayingOn,
  tryAdvice,
  wantedAdvice,
  watchPlan,
} from "../model/coaching.js";
import { describeStep } from "../wording/describe.js";
import { aidSwitch } from "./aids.js";

/**
 * @param {import("../model/state.js").Store} store
 * @param {import("../board/board.js").Board} board
 */
export function coachView(store, board) {
  const { state, update, watch } = store;
  const text = words.puyo.coach;
  const { withKey } = words.page;
  const ask = button(text.title, () => update(askCoach), {
    class: "primary",
    title: withKey({ label: text.ask, key: "C" }),
  });
  const moves = [0, 1, 2].map((rank) => button("", () => update(tryAdvice, rank)));
  const status = html("p", { class: "hint", role: "status", "aria-label": text.title });
  const playOn = button("", () => {
    update(togglePlayingOn);
    board.show();
  });
  const plan = button(text.plan, () => {
    const advice = adviceOf(state) ?? [];
    if (advice.length > 0) update(watchPlan, (advice[aimedRank()] ?? advice[0]).plan);
    board.focus();
  });

  function aimedRank() {
    const aim = aimOf(state);
    return (adviceOf(state) ?? []).findIndex(({ column, child }) => column === aim.column && child === aim.child);
  }

  watch(
    () => [adviceOf(state), wantedAdvice(state), state.work, state.aim, state.playsOn],
    (advice, question, work, _, playsOn) => {
      for (const [rank, move] of moves.entries()) {
        const found = advice?.[rank];
        move.hidden = !found;
        if (!found) continue;
        const label = text.move({ step: describeStep(found.plan[0]), points: found.expected });
        move.replaceChildren(
          html("b", {}, String(rank + 1)),
          ` ${compact(found.expected)} `,
          html("span", { class: "visually-hidden" }, label),
        );
        Object.assign(move, { title: label, ariaPressed: String(rank === aimedRank()) });
      }
      status.textContent = advice ? (advice.length > 0 ? "" : text.lost) : question ? text.thinking : text.help;
      setAvailable(ask, Boolean(questionOf(work)));
      setAvailable(plan, Boolean(advice?.length));
      setAvailable(playOn, Boolean(nextStep(work)));
      playOn.textContent = playsOn ? words.page.stop : text.playOn;
    },
  );
  return html(
    "section",
    { class: "puyo-coach card stack", "aria-label": text.title },
    html("div", { class: "puyo-advice" }, ask, ...moves, status),
    html("div", { class: "row" }, plan, playOn, aidSwitch(store, "coach")),
  );
}
