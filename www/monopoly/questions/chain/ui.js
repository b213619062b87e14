// A class on Markov chains: one board, seen in three ways.
import { entriesOf, hint, segmented } from "../../../common/controls.js";
import { paragraph } from "../../../common/format.js";
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { figure } from "../../charts/figure.js";
import { chooseView } from "../../core/state.js";
import { checksum, exactDownloads } from "../../exchange/files.js";
import { boardOf } from "./board/board.js";
import { boardForm, creditOf } from "./board/form.js";
import { editSquare, squareEditor } from "./board/square-editor.js";
import { describeBoard, describeCards } from "./board/wording.js";
import { matrix } from "./matrix/view.js";
import { params } from "./question.js";
import { nameOf } from "./rings.js";
import { spread } from "./spread/view.js";
import { playedSteps, playing, stepOn, stepper } from "./stepper.js";
import { token } from "./token/view.js";

/** @import { QuestionUi, Tab } from "../../core/question.js" */
/** @import { State } from "../../core/state.js" */

/** @type {Record<string, import("./lesson-view.js").LessonView>} */
const VIEWS = { chain: spread, matrix, token };

/** @param {State} state */
const viewOf = (state) => VIEWS[state.views.chain];

/** @type {(state: State, view: string) => void} */
function show(state, view) {
  chooseView(state, view);
  playing.reset(state);
}

/** @param {Tab} tab */
function boardPanel(tab) {
  const { state, update } = tab;
  const [{ board, tap }, { ring }] = [viewOf(state), boardOf(state)];
  const onSquare = (/** @type {number} */ square) => update(ring ? editSquare : tap, square);
  // Opening the editor can scroll it under the finger, so on a ring a double tap counts as one.
  return html`<div class="stack board">
    <div ?data-once=${Boolean(ring)}>${figure(tab, "chain", (width) => board({ ...state, width }), onSquare)}</div>
    ${ring ? [squareEditor(tab), hint(paragraph(...describeCards(state)))] : nothing}
  </div>`;
}

/** @type {QuestionUi} */
export default {
  jobs: [stepOn],
  boardForm,
  answer: (state) => viewOf(state).answer(state),
  isChanging: (state) => Boolean(playedSteps(state)),

  view(tab) {
    const { state, update } = tab;
    const views = { value: state.views.chain, set: (/** @type {string} */ view) => update(show, view) };
    return html`<div class="beside with-views lesson" data-view=${state.views.chain}>
      <div class="lead row">
        ${segmented(words.monopoly.views.label, entriesOf(words.markov.views), views)}
        ${stepper(tab, viewOf(state).steps)}
      </div>
      ${boardPanel(tab)}
      <div class="stack">${viewOf(state).view(tab)}</div>
    </div>`;
  },

  downloads({ state }) {
    const [view, { board }, described] = [viewOf(state), params.of(state), describeBoard(state)];
    const ring = boardOf(state).ring && {
      fileName: `monopoly-${state.views.chain}-ring-${nameOf(board) ?? checksum(board)}`,
      rows: () => view.rows(state, `board=${board}`),
      picture: () => [paragraph(creditOf(state), ...describeCards(state)), ...view.picture(state)],
    };
    const files =
      ring ?? exactDownloads(state, { rows: (rules) => view.rows(state, rules), picture: () => view.picture(state) });
    return {
      ...files,
      fileName: `${files.fileName}-${view.variant(state)}`,
      caption: view.caption?.(state, described) ?? words.markov.caption({ board: described }),
      title: view.title?.(state),
      hasDice: true,
    };
  },
};
