import { hint } from "../../../common/controls.js";
import { words } from "../../../common/language.js";
import { chainOf, withoutTrigger } from "../../core/analysis.js";
import { endingOf, nextStep, standingOf } from "../../core/game.js";
import { changeStart } from "../../core/moves.js";
import { isOver, soFar, timelineOf } from "../../core/playback.js";
import { fieldShare, movesShares, startShare } from "../../exchange/sharing.js";
import { actionButton } from "../../input/action-button.js";
import { linkTable, transport } from "../../widgets/chain.js";
import { badge, figures, headline, reading, remarks, sequel } from "../../widgets/figures.js";
import { movesCard } from "../../widgets/moves.js";
import { pad } from "../../widgets/pad.js";
import { isReachShown, withAids } from "./aids.js";
import { hasFiredChain, progressOf } from "./aim.js";
import { aimMenus, aimStatus } from "./aim-view.js";
import { keepBest } from "./bests.js";
import { showsOthers, think } from "./coach.js";
import { coachHelper } from "./coach-view.js";
import { CONTROLS, startAfresh } from "./controls.js";
import { gameSheet } from "./game-sheet.js";
import { newGame } from "./games.js";
import { retryOf } from "./retry.js";
import { judge, reviewOf } from "./review.js";
import { reviewDetails } from "./review-view.js";
import { writeAim, writeDeal } from "./work.js";

/** @import { Tab } from "./aim-view.js" */

/** @param {Tab["state"]} state A queue of the player's own is played once more, and a deal gives way to another. */
export const playAgain = (state) => (state.work.deal ? newGame : startAfresh)(state);

/** @param {Tab["state"]} state */
export const takeTriggerOff = (state) => changeStart(state, { rows: withoutTrigger(state.work.rows) }, { kept: 0 });

/**
 * A chain that came along ready to fire cannot be built on, and a form needs room.
 * @param {Tab} tab
 */
function waysToStart(tab) {
  const { work } = tab.state;
  const { popsAtOnce, sequels } = words.puyo.result;
  const pops = chainOf(work.rows).chains > 0;
  if (work.played > 0 || !(pops || (work.form && !progressOf(work).needed))) return undefined;
  return [
    pops && !work.form ? hint(popsAtOnce) : undefined,
    pops && withoutTrigger(work.rows) ? sequel(tab, sequels.takeTrigger, takeTriggerOff) : undefined,
    sequel(tab, sequels.emptyField, newGame),
  ];
}

/**
 * The chain on show, or while the player builds, the one in reach.
 * @param {Tab} tab
 */
function result(tab) {
  const { state } = tab;
  const { work } = state;
  const text = words.puyo.result;
  const [timeline, ending, starts] = [timelineOf(state), endingOf(state), waysToStart(tab)];
  const { carried, score } = standingOf(work);
  // The move's own score has any all-clear bonus in it too.
  const scored = isOver(state) ? score : soFar(timeline, state.playback.frame).score;
  const total = carried.score - score + scored;
  const showsReach = timeline.chains === 0 && isReachShown(state) && nextStep(work) && !starts;
  const head = showsReach ? headline(progressOf(work).reach, "reach", text.inReach) : undefined;
  // On a phone, a mistake under study and the coach's other moves need the room of the readings.
  if (retryOf(state)) return [aimMenus(tab), figures(state, { head, readings: [] })];
  const isDone = isOver(state) && hasFiredChain(work);
  const readings = [
    timeline.chains > 0 ? reading(text.score, scored) : undefined,
    total > scored ? reading(text.total, total) : undefined,
    isDone || starts ? undefined : reading(text.splits, carried.splits),
  ];
  const badges = [aimStatus(state), badge(!isDone && ending && text.outcomes[ending], "bad")];
  return [
    aimMenus(tab),
    figures(state, { head, readings: showsOthers(state) ? [] : readings, badges }),
    (ending || isDone) && !reviewOf(state) ? sequel(tab, text.sequels.newGame, playAgain) : undefined,
    starts,
  ];
}

/** @type {import("../../core/task.js").Task<import("./work.js").Practice>} */
export default {
  ...CONTROLS,
  jobs: [think, judge, keepBest],
  decorate: withAids,

  shares(state) {
    const { work } = state;
    const start = startShare({ ...work, parameters: {} }, { mode: "play", ...writeDeal(work.deal), ...writeAim(work) });
    return [...movesShares(state, state.kinds.practise.write(work)), start, fieldShare(state)];
  },

  view(tab) {
    const { work } = tab.state;
    const { remarks: text, pairs } = words.puyo;
    return {
      toolbar: [actionButton(tab, "newGame"), actionButton(tab, "samePairs")],
      rail: pad(tab),
      result: result(tab),
      helper: coachHelper(tab),
      details: [
        movesCard(tab, reviewDetails(tab)),
        transport(tab),
        remarks(work.origin === "plan" && text.plan, work.hidesOffer && text.offerHidden),
        linkTable(tab),
      ],
      sheets: { game: { title: pairs.title, view: () => gameSheet(tab) } },
    };
  },
};
