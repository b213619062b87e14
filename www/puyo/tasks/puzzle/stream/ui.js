import { button, numbersIn } from "../../../../common/controls.js";
import { dateOnly, paragraph } from "../../../../common/format.js";
import { html, nothing } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { openDailyGame } from "../../../core/daily.js";
import { writeGame } from "../../../core/game.js";
import { startAgain } from "../../../core/moves.js";
import { isOver } from "../../../core/playback.js";
import { guidedControls, isSteeredAlong } from "../../../core/solution.js";
import { copyResult } from "../../../exchange/result.js";
import { fieldShare, movesShares, startShare } from "../../../exchange/sharing.js";
import { actionButton } from "../../../input/action-button.js";
import { linkTable, playbackBar } from "../../../widgets/chain.js";
import { badge, figures, followUp, thenFocus } from "../../../widgets/figures.js";
import { captionedMenu } from "../../../widgets/form-controls.js";
import { pad } from "../../../widgets/pad.js";
import { describeGoal } from "../../../wording/describe.js";
import { puzzlesToolbar, themeMenu } from "../choosing.js";
import { describeFailure, outcomeOf, withPairOrMiss } from "../outcome.js";
import { puzzleRecord } from "../record-view.js";
import { chooseLevel, composeNext, nextPuzzle, orderOf } from "./next.js";
import { levelsOf } from "./task.js";
import { attemptOf, framedCells, giveHint, recordTry } from "./tries.js";

/** @import { State, Tab } from "./next.js" */

/** A composed puzzle has at most five pairs, and all are shown. */
const MOST_STEPS_AHEAD = 4;

/** @param {State} state */
const isSolved = (state) => outcomeOf(state) === "solved";

/** @param {State} state */
const hasFailed = (state) => Boolean(outcomeOf(state)) && !isSolved(state);

/**
 * Shares the puzzle without any moves, but with its level and a daily puzzle's date.
 * @param {State["doc"]} doc
 */
function puzzleShare(doc) {
  const share = startShare(writeGame(doc));
  const view = { level: String(doc.level), daily: doc.daily };
  return { ...share, data: { ...share.data, view } };
}

/** @param {Tab} tab */
function shareResult(tab) {
  const [{ misses, hints }, { doc }] = [attemptOf(tab.state), tab.state];
  const result = words.puzzle.daily.result({ date: String(doc.daily), level: doc.level, tries: misses + 1, hints });
  return copyResult(tab, result, puzzleShare(doc).data);
}

/** @param {State} state */
function remark(state) {
  const { doc } = state;
  const text = words.puzzle;
  if (!isOver(state)) return undefined;
  if (outcomeOf(state)) {
    const { level } = orderOf(state);
    const changesLevel = !doc.daily && !doc.isReturning && level !== doc.level;
    return paragraph(describeFailure(state), changesLevel && text.nextLevel({ level }));
  }
  if (doc.hints > 0) return isSteeredAlong(state) ? words.puyo.messages.steered : text.starting;
  if (doc.daily)
    return paragraph(text.daily.of({ date: dateOnly(doc.daily) }), attemptOf(state).isSolved && text.daily.done);
  if (doc.isReturning) return text.returning;
  const drill = (doc.theme === "tail" || doc.theme === "head") && text.drills[doc.theme];
  return doc.played === 0 && paragraph(drill, text.onlyOneWay({ pairs: doc.queue.length }));
}

/** @param {Tab} tab */
function result(tab) {
  const { state } = tab;
  const { goal = {}, level, theme } = state.doc;
  const outcome = outcomeOf(state);
  const badges = badge(outcome && words.puyo.result.outcomes[outcome], isSolved(state) ? "good" : "bad");
  const set = thenFocus(tab, chooseLevel);
  const levels = captionedMenu(words.puzzle.level, numbersIn(levelsOf(theme)), { value: level, set });
  return [
    html`<div class="puyo-menus">${themeMenu(tab, theme)}${levels}</div>`,
    figures(state, { readouts: [], goal: describeGoal(goal), badges }),
  ];
}

/** @param {Tab} tab */
function askButtons(tab) {
  const { state } = tab;
  const canShare = state.doc.daily && attemptOf(state).isSolved;
  return [
    canShare
      ? button(words.puyo.daily.share, () => shareResult(tab))
      : actionButton(tab, "hint", { isAvailable: !isSolved(state) }),
    actionButton(tab, "tryAgain", {
      kind: hasFailed(state) ? "primary" : undefined,
      isAvailable: state.doc.played > 0,
    }),
    actionButton(tab, "next", { kind: isSolved(state) ? "primary" : undefined }),
  ];
}

/** @type {import("../../../core/task.js").TaskUi<import("./task.js").Stream>} */
export default {
  ...guidedControls({ isStopped: hasFailed, isSolved, tryAgain: startAgain, hint: giveHint, next: nextPuzzle }),
  onMove: recordTry,
  jobs: [composeNext],

  decorate(state, plain) {
    const scene = withPairOrMiss(state, plain);
    return scene.lanes ? { ...scene, starting: framedCells(state.doc) } : scene;
  },

  shares: (state) => [puzzleShare(state.doc), ...movesShares(state, writeGame(state.doc)), fieldShare(state)],

  view(tab) {
    const { state } = tab;
    const { daily, queue } = state.doc;
    const answer = html`<p role="status" aria-label=${words.puyo.actions.hint}>${remark(state) || nothing}</p>
      ${daily && !hasFailed(state) ? followUp(tab, words.puyo.daily.game, openDailyGame) : nothing}`;
    return {
      toolbar: puzzlesToolbar(tab, daily),
      rail: pad(tab, Math.min(queue.length - 1, MOST_STEPS_AHEAD)),
      result: result(tab),
      helper: { title: words.puzzle.title, ask: askButtons(tab), answer },
      ...puzzleRecord(tab.state),
      details: [playbackBar(tab), linkTable(tab)],
    };
  },
};
