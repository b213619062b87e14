import { icon, pictureButton } from "../../../common/controls.js";
import { html } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { chainOf } from "../../core/analysis.js";
import { endingOf, standingOf } from "../../core/game.js";
import { startAgain } from "../../core/moves.js";
import { isOver, timelineOf } from "../../core/playback.js";
import { STEERING, withStepInHand } from "../../core/playing.js";
import { fieldShare, movesShares, startShare } from "../../exchange/sharing.js";
import { linkTable, transport } from "../../widgets/chain.js";
import { badge, figures, headline, reading, remarks, sequel, thenFocus } from "../../widgets/figures.js";
import { movesCard } from "../../widgets/moves.js";
import { pad } from "../../widgets/pad.js";
import { gameCaption } from "../../wording/describe.js";
import { askCoach, keepPlaying, offerOf, think, togglePlayingOn, tryAdvice, withAids } from "./coach.js";
import { coachHelper } from "./coach-view.js";
import { gameSheet } from "./game-sheet.js";
import { newGame } from "./games.js";
import { judge } from "./review.js";
import { reviewDetails } from "./review-view.js";
import { writeDeal } from "./work.js";

/** @import { Tab } from "./review-view.js" */

/** @param {Tab["state"]} state */
const another = (state) => newGame(state);

/** @param {Tab["state"]} state */
const popsAtOnce = ({ work }) => work.played === 0 && chainOf(work.rows).chains > 0;

/**
 * The chain on show, or while the player builds, the one on offer.
 * @param {Tab} tab
 */
function result(tab) {
  const { state } = tab;
  const text = words.puyo.result;
  const { score, carried } = standingOf(state.work);
  const [hasFired, ending] = [timelineOf(state).chains > 0, endingOf(state)];
  const offer = hasFired ? undefined : offerOf(state);
  const readings = [
    hasFired ? reading(text.score, score) : offer && reading(text.worth, offer.score),
    reading(text.total, carried.score),
    reading(text.splits, carried.splits),
  ];
  const [head, badges] = [offer && headline(offer.chains, "offer"), badge(ending && text.outcomes[ending], "bad")];
  return [
    figures(state, { hasPopped: isOver(state), head, readings, badges }),
    ending && sequel(tab, text.sequels.newGame, another),
    popsAtOnce(state) ? sequel(tab, text.sequels.emptyField, another) : undefined,
  ];
}

/** @param {Tab} tab */
function toolbar(tab) {
  const { newGame, samePairs } = words.puyo.toolbar;
  return [
    pictureButton(html`${icon("plus")}<span>${newGame}</span>`, newGame, thenFocus(tab, another), { key: "N" }),
    pictureButton(html`${icon("first")}<span>${samePairs}</span>`, samePairs, thenFocus(tab, startAgain), { key: "R" }),
  ];
}

/** @type {import("../../core/task.js").Task<import("./work.js").Practice>} */
export default {
  ...STEERING,
  keys: {
    ...STEERING.keys,
    N: another,
    C: askCoach,
    A: togglePlayingOn,
    1: (state) => tryAdvice(state, 0),
    2: (state) => tryAdvice(state, 1),
    3: (state) => tryAdvice(state, 2),
  },
  jobs: [think, keepPlaying, judge],
  decorate: (state, scene) => withAids(state, withStepInHand(state, scene)),
  caption: (state) => gameCaption(state, words.puyo.moves.move(state.work)),

  shares(state) {
    const { work } = state;
    const start = startShare({ ...work, parameters: {} }, { mode: "play", ...writeDeal(work.deal) });
    return [...movesShares(state.kinds.practise.write(work)), start, fieldShare(state)];
  },

  view(tab) {
    const { work } = tab.state;
    const { keys, remarks: text, pairs } = words.puyo;
    const notes = remarks(
      work.origin === "plan" && text.plan,
      work.hidesOffer && text.offerHidden,
      popsAtOnce(tab.state) && text.popsAtOnce,
    );
    return {
      toolbar: toolbar(tab),
      rail: pad(tab),
      result: result(tab),
      helper: coachHelper(tab),
      details: [notes, transport(tab), movesCard(tab, reviewDetails(tab)), linkTable(tab)],
      sheets: { game: { title: pairs.title, view: () => gameSheet(tab) } },
      keys: { ...keys.playing, ...keys.practising },
      keysNote: keys.gamepad,
    };
  },
};
