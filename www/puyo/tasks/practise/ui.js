import { hint } from "../../../common/controls.js";
import { words } from "../../../common/language.js";
import { chainOf, withoutTrigger } from "../../core/analysis.js";
import { endingOf, nextStep, standingOf } from "../../core/game.js";
import { changeStart } from "../../core/moves.js";
import { isOver, soFar, timelineOf } from "../../core/playback.js";
import { fieldShare, movesShares, startShare } from "../../exchange/sharing.js";
import { actionButton } from "../../input/action-button.js";
import { linkTable, playbackBar } from "../../widgets/chain.js";
import { badge, figures, followUp, headline, readout, remarks } from "../../widgets/figures.js";
import { movesCard } from "../../widgets/moves.js";
import { pad } from "../../widgets/pad.js";
import { isReachShown, withAids } from "./aids.js";
import { hasFiredChain, progressOf } from "./aim.js";
import { aimMenus, aimStatus } from "./aim-view.js";
import { playOn, think, wantsAdvice } from "./coach.js";
import { coachHelper } from "./coach-view.js";
import { CONTROLS, startAfresh } from "./controls.js";
import { dailyCard, dailyOffer } from "./daily-view.js";
import { gameSheet } from "./game-sheet.js";
import { newGame } from "./games.js";
import { aimLadder, practiceRecord } from "./record-view.js";
import { recordResult, whyNotOwn } from "./results.js";
import { judge, reviewOf } from "./review.js";
import { reviewDetails } from "./review-view.js";
import { practise, writeAim, writeDeal } from "./task.js";

/** @import { Tab } from "./aim-view.js" */

/**
 * Deals a new game, or starts the player's own queue again.
 * @param {Tab["state"]} state
 */
export const playAgain = (state) => (state.doc.deal ? newGame : startAfresh)(state);

/** @param {Tab["state"]} state */
export const takeTriggerOff = (state) => changeStart(state, { rows: withoutTrigger(state.doc.rows) }, { kept: 0 });

/**
 * Offers a way to start where the field would pop at once, or has no room for the form.
 * @param {Tab} tab
 */
function waysToStart(tab) {
  const { doc } = tab.state;
  const { popsAtOnce, followUps } = words.puyo.result;
  const pops = chainOf(doc.rows).chains > 0;
  if (doc.played > 0 || !(pops || (doc.form && !progressOf(doc).needed))) return undefined;
  return [
    pops && !doc.form ? hint(popsAtOnce) : undefined,
    pops && withoutTrigger(doc.rows) ? followUp(tab, followUps.takeTrigger, takeTriggerOff) : undefined,
    followUp(tab, followUps.emptyField, newGame),
  ];
}

/** @type {(state: Tab["state"]) => unknown} A phone shows the reason only further down, and has no room for this beside advice. */
function uncountedBadge(state) {
  const [reason, { doc }] = [whyNotOwn(state), state];
  const isBuilding = doc.played > 0 && standingOf(doc).chains === 0 && !doc.review && !wantsAdvice(state);
  return badge(isBuilding && reason && reason !== "unlike" && words.practise.aims.uncounted, "plain");
}

/**
 * The chain on screen, or while the player builds, the one in reach.
 * @param {Tab} tab
 */
function result(tab) {
  const { state } = tab;
  const { doc } = state;
  const text = words.puyo.result;
  const [timeline, ending, starts] = [timelineOf(state), endingOf(state), waysToStart(tab)];
  const { carried, score } = standingOf(doc);
  // The move's own score has any all-clear bonus in it too.
  const scored = isOver(state) ? score : soFar(timeline, state.playback.frame).score;
  const total = carried.score - score + scored;
  const showsReach = timeline.chains === 0 && isReachShown(state) && nextStep(doc) && !starts;
  const head = showsReach ? headline(progressOf(doc).reach, "reach", text.inReach) : undefined;
  const isDone = isOver(state) && hasFiredChain(doc);
  const readouts = [
    timeline.chains > 0 ? readout(text.score, scored) : undefined,
    total > scored ? readout(text.total, total) : undefined,
    isDone || carried.splits === 0 ? undefined : readout(text.splits, carried.splits),
  ];
  const badges = [aimStatus(state), badge(!isDone && ending && text.outcomes[ending], "bad"), uncountedBadge(state)];
  return [
    aimMenus(tab),
    figures(state, { head, readouts, badges }),
    (ending || isDone) && !reviewOf(state) ? followUp(tab, text.followUps.newGame, playAgain) : undefined,
    starts ?? dailyOffer(tab),
  ];
}

/** @type {(state: Tab["state"]) => string | false | undefined} A game that could never count says so only once it has fired a chain. */
function notOwn(state) {
  const reason = whyNotOwn(state);
  return reason && (reason !== "unlike" || standingOf(state.doc).chains > 1) && words.practise.aims.notOwn[reason];
}

/** @type {import("../../core/task.js").TaskUi<import("./task.js").Practice>} */
export default {
  ...CONTROLS,
  onMove: recordResult,
  autoplay: playOn,
  jobs: [think, judge],
  decorate: withAids,

  shares(state) {
    const { doc } = state;
    const start = startShare(
      { ...doc, parameters: {} },
      { task: "practise", ...writeDeal(doc.deal), ...writeAim(doc), daily: doc.daily },
    );
    return [...movesShares(state, practise.write(doc)), start, fieldShare(state)];
  },

  view(tab) {
    const { doc } = tab.state;
    const { remarks: text, pairs } = words.puyo;
    return {
      toolbar: [actionButton(tab, "newGame"), actionButton(tab, "samePairs")],
      rail: pad(tab),
      result: result(tab),
      helper: coachHelper(tab),
      details: [
        remarks(notOwn(tab.state)),
        dailyCard(tab),
        movesCard(tab, reviewDetails(tab)),
        playbackBar(tab),
        remarks(doc.origin === "plan" && text.plan, doc.hidesReach && text.reachHidden),
        linkTable(tab),
      ],
      glance: aimLadder(tab.state),
      overview: practiceRecord(tab.state),
      sheets: { game: { title: pairs.title, view: () => gameSheet(tab) } },
    };
  },
};
