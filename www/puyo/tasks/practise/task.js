import { hint } from "../../../common/controls.js";
import { words } from "../../../common/language.js";
import { chainOf, withoutTrigger } from "../../core/analysis.js";
import { endingOf, standingOf } from "../../core/game.js";
import { changeStart, startAgain } from "../../core/moves.js";
import { isOver, soFar, timelineOf } from "../../core/playback.js";
import { STEERING, withStepInHand } from "../../core/playing.js";
import { fieldShare, movesShares, startShare } from "../../exchange/sharing.js";
import { actionButton } from "../../input/action-button.js";
import { linkTable, transport } from "../../widgets/chain.js";
import { badge, figures, headline, reading, remarks, sequel } from "../../widgets/figures.js";
import { movesCard } from "../../widgets/moves.js";
import { pad } from "../../widgets/pad.js";
import { askCoach, offerOf, think, togglePlayingOn, tryAdvice, withAids } from "./coach.js";
import { coachHelper } from "./coach-view.js";
import { gameSheet } from "./game-sheet.js";
import { newGame } from "./games.js";
import { judge } from "./review.js";
import { reviewDetails } from "./review-view.js";
import { writeDeal } from "./work.js";

/** @import { Tab } from "./review-view.js" */

/** @param {Tab["state"]} state */
const another = (state) => newGame(state);

/** @param {Tab["state"]} state A queue of the player's own is played once more, and a deal gives way to another. */
export const playAgain = (state) => (state.work.deal ? another : startAgain)(state);

/** @param {Tab["state"]} state */
export const takeTriggerOff = (state) => changeStart(state, { rows: withoutTrigger(state.work.rows) }, { kept: 0 });

/**
 * A chain that came along ready to fire cannot be built on.
 * @param {Tab} tab
 */
function waysToStart(tab) {
  const [{ played, rows }, { popsAtOnce, sequels }] = [tab.state.work, words.puyo.result];
  if (played > 0 || chainOf(rows).chains === 0) return undefined;
  return [
    hint(popsAtOnce),
    withoutTrigger(rows) && sequel(tab, sequels.takeTrigger, takeTriggerOff),
    sequel(tab, sequels.emptyField, another),
  ];
}

/**
 * The chain on show, or while the player builds, the one on offer.
 * @param {Tab} tab
 */
function result(tab) {
  const { state } = tab;
  const text = words.puyo.result;
  const [timeline, ending] = [timelineOf(state), endingOf(state)];
  const { carried, score } = standingOf(state.work);
  // The move's own score has any all-clear bonus in it too.
  const scored = isOver(state) ? score : soFar(timeline, state.playback.frame).score;
  const offer = timeline.chains > 0 ? undefined : offerOf(state);
  const readings = [
    timeline.chains > 0 ? reading(text.score, scored) : offer && reading(text.worth, offer.score),
    reading(text.total, carried.score - score + scored),
    reading(text.splits, carried.splits),
  ];
  const [head, badges] = [offer && headline(offer.chains, "offer"), badge(ending && text.outcomes[ending], "bad")];
  return [
    figures(state, { head, readings, badges }),
    ending && sequel(tab, text.sequels.newGame, playAgain),
    waysToStart(tab),
  ];
}

/** @type {import("../../core/task.js").Task<import("./work.js").Practice>} */
export default {
  ...STEERING,
  actions: {
    ...STEERING.actions,
    newGame: { change: another, keys: ["N"], buttons: ["start"] },
    askCoach: { change: askCoach, keys: ["C"], buttons: ["X"] },
    tryAdvice: { change: (state, key) => tryAdvice(state, Number(key) - 1), keys: ["1", "2", "3"] },
    playOn: { change: togglePlayingOn, keys: ["A"] },
  },
  jobs: [think, judge],
  decorate: (state, scene) => withAids(state, withStepInHand(state, scene)),

  shares(state) {
    const { work } = state;
    const start = startShare({ ...work, parameters: {} }, { mode: "play", ...writeDeal(work.deal) });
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
