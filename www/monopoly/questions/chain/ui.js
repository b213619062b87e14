// The Markov chain: its distribution turn by turn, and its matrix.
import { entriesOf, hint, segmented } from "../../../common/controls.js";
import { percent } from "../../../common/format.js";
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { boardMap } from "../../charts/board-map.js";
import { figure } from "../../charts/figure.js";
import { chooseView } from "../../core/state.js";
import { exactDownloads } from "../../exchange/files.js";
import { distancePlot } from "./distance-plot.js";
import { ladder } from "./ladder.js";
import { matrixPicture } from "./matrix-picture.js";
import { params, spreadOf, transitionsOf } from "./question.js";
import { isPlaying, stepOn, stepper } from "./stepper.js";

/** @import { QuestionUi, Row } from "../../core/question.js" */
/** @import { Sized, State } from "../../core/state.js" */

/** @type {Record<string, { answer(state: State): string, chart(state: State & Sized): unknown, rows(state: State): Row[] }>} */
const VIEWS = {
  chain: {
    answer(state) {
      const [{ step }, { distances }] = [params.of(state), spreadOf(state.run.settings)];
      return words.monopoly.chain.answer({ turns: step, distance: percent(distances[step], 1) });
    },
    chart(state) {
      const { chain: text, square: facts } = words.monopoly;
      const [{ shares, long_run }, { step }] = [spreadOf(state.run.settings), params.of(state)];
      const now = shares[step];
      return boardMap(state, {
        shares: now,
        range: [0, Math.max(...now, 2 / now.length)],
        figure: (square) => percent(now[square], now[square] < 0.1 ? 2 : 1),
        facts: (square) => [percent(now[square], 2), facts.longRun({ share: percent(long_run[square], 2) })],
        title: text.where,
        figures: [text.after({ turns: step })],
      });
    },
    rows({ run, board }) {
      const { shares, distances } = spreadOf(run.settings);
      return shares.map((now, turn) => ({
        turn,
        distance: distances[turn],
        ...Object.fromEntries(board.map(({ code }, square) => [code, now[square]])),
      }));
    },
  },

  matrix: {
    answer: ({ run }) => words.monopoly.chain.matrixHelp({ states: transitionsOf(run.settings).states.length }),
    chart: ({ run, width }) => matrixPicture(transitionsOf(run.settings), width),
    rows({ run, board }) {
      const { states, matrix } = transitionsOf(run.settings);
      const names = states.map(
        ({ square, jailed, doubles, failures }) => `${jailed ? `JAILED f${failures}` : board[square].code} d${doubles}`,
      );
      return matrix.map((row, from) => ({
        from: names[from],
        ...Object.fromEntries(names.map((name, to) => [name, row[to]])),
      }));
    },
  },
};

/** @param {State & Sized} state */
const distances = (state) => distancePlot(spreadOf(state.run.settings).distances, params.of(state).step, state.width);

/** @type {QuestionUi} */
export default {
  jobs: [stepOn],
  answer: (state) => VIEWS[state.views.chain].answer(state),
  isChanging: isPlaying,

  view(tab) {
    const { state, update } = tab;
    const { chain: text, views } = words.monopoly;
    const view = state.views.chain;
    const choose = segmented(views.label, entriesOf(text.views), {
      value: view,
      set: (view) => update(chooseView, view),
    });
    return html`<div class="beside">
      <div class="lead stack">
        <div class="row">${choose}${ladder(tab)}</div>
        ${view === "chain" ? stepper(tab) : nothing}
      </div>
      ${figure(tab, "chain", (width) => VIEWS[view].chart({ ...state, width }))}
      ${view === "chain" ? figure(tab, "distance", (width) => [hint(text.plot), distances({ ...state, width })]) : nothing}
    </div>`;
  },

  downloads({ state }) {
    const view = state.views.chain;
    const { rows, chart } = VIEWS[view];
    return exactDownloads(state, {
      rows: (rules) => rows(state).map((row) => ({ ...row, rules })),
      picture: () => (view === "chain" ? [chart, words.monopoly.chain.plot, distances] : [chart]),
    });
  },
};
