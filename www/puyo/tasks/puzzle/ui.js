import { button, hint, icon } from "../../../common/controls.js";
import { paragraph } from "../../../common/format.js";
import { html } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { openData } from "../../core/doc.js";
import { standingOf, writeGame } from "../../core/game.js";
import { replay, startAgain } from "../../core/moves.js";
import { isOver } from "../../core/playback.js";
import { STEERING } from "../../core/playing.js";
import { onFloor } from "../../core/rows.js";
import { isExample } from "../../core/state.js";
import { fieldShare, movesShares, startShare } from "../../exchange/sharing.js";
import { linkTable, playbackBar } from "../../widgets/chain.js";
import { badge, figures, followUp, remarks, thenFocus } from "../../widgets/figures.js";
import { queueBox, undoButtons } from "../../widgets/form-controls.js";
import { movesCard } from "../../widgets/moves.js";
import { pad } from "../../widgets/pad.js";
import { describeGoal } from "../../wording/describe.js";
import { openTheme } from "./choosing.js";
import { doubtOf, goalFields } from "./goal-form.js";
import { describeFailure, outcomeOf, withPairOrMiss } from "./outcome.js";
import { puzzleRecord } from "./record-view.js";
import { answerSolves, findHint, solve } from "./solver.js";
import { solverHelper, stepsToCome } from "./solver-view.js";

/** @import { State, Tab } from "./solver.js" */

/** @type {import("../../core/task.js").UrlData} */
export const EXAMPLE = {
  rows: onFloor([".BB...", ".GGRR."]),
  queue: [{ pair: "BG" }, { pair: "RB" }, { pair: "RG" }],
  goal: { kind: "chain", n: 3, clear: "any" },
  parameters: { task: "puzzle", from: "puzzle" },
};

/** @param {State} state */
const openExample = (state) => openData(state, EXAMPLE);

/** @param {State["doc"]} doc */
const isSet = ({ goal, queue }) => Boolean(goal) && queue.some((step) => "pair" in step);

/** @param {Tab} tab */
function result(tab) {
  const { state } = tab;
  const { goal, queue } = state.doc;
  const text = words.puyo.result;
  const [outcome, failure] = [outcomeOf(state), describeFailure(state)];
  const { count } = standingOf(state.doc, isOver(state) ? 0 : 1);
  const stated = paragraph(goal && describeGoal(goal), !isSet(state.doc) && words.puzzle.goal.help);
  const badges = [
    badge(count !== null && text.soFar({ count, n: goal?.n ?? 0 }), "plain"),
    badge(outcome && text.outcomes[outcome], outcome === "solved" ? "good" : "bad"),
    failure ? html`<p class="puyo-miss">${failure}</p>` : undefined,
  ];
  return [
    figures(state, { goal: stated, badges }),
    hint(goal && doubtOf(goal)),
    outcome && outcome !== "solved" ? followUp(tab, words.puyo.actions.tryAgain, startAgain) : undefined,
    outcome === "solved" ? followUp(tab, words.puzzle.another, openTheme) : undefined,
    !goal && queue.length === 0 ? followUp(tab, words.puzzle.tryExample, openExample) : undefined,
  ];
}

/** @type {import("../../core/task.js").TaskUi<import("./task.js").Puzzle>} */
export default {
  ...STEERING,
  jobs: [solve, findHint],
  decorate: withPairOrMiss,

  shares(state) {
    const data = writeGame(state.doc);
    return [startShare(data, { task: "puzzle" }), ...movesShares(state, data), fieldShare(state)];
  },

  view(tab) {
    const { state } = tab;
    const { answer } = state.doc;
    const text = words.puzzle;
    return {
      toolbar: undoButtons(tab),
      rail: pad(tab),
      result: result(tab),
      helper: isSet(state.doc) ? solverHelper(tab) : undefined,
      details: [
        button([icon("dice"), text.another], thenFocus(tab, openTheme), { kind: "puyo-captioned" }),
        answer &&
          button(answerSolves(state.doc) ? text.watchSolution : text.watchMoves, () => tab.update(replay, answer)),
        stepsToCome(state),
        movesCard(tab),
        playbackBar(tab),
        remarks(isExample(state.doc, EXAMPLE) && text.note),
        linkTable(tab),
      ],
      overview: puzzleRecord(state).overview,
      sheets: {
        setUp: { title: words.puzzle.goal.title, view: () => [queueBox(tab, { answer: undefined }), goalFields(tab)] },
      },
    };
  },
};
