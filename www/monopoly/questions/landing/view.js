// Where tokens land: the simulation, in one view at a time, and how far to trust it.
import { button, entriesOf, hint, segmented } from "../../../common/controls.js";
import { percent, points, signedPoints } from "../../../common/format.js";
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { boardMap } from "../../charts/board-map.js";
import { figure } from "../../charts/figure.js";
import { swatch } from "../../charts/squares.js";
import { isEuler } from "../../core/presets.js";
import { chooseView } from "../../core/state.js";
import { fullName } from "../../core/wording.js";
import { convergencePlot } from "./convergence-plot.js";
import { caveats, describeChanges, describeConvergence, describeModal, orderFindings } from "./findings.js";
import { comparison, params, sortBy, togglePin } from "./question.js";
import { runAgain } from "./runner.js";
import { barChart, deviationChart } from "./square-charts.js";
import { squareTable } from "./table.js";
import { describeArrivals, describeResult, squareFacts } from "./wording.js";

/** @import { View } from "../../../common/html.js" */
/** @import { Tab } from "../../core/question.js" */
/** @import { Sized } from "../../core/state.js" */
/** @import { Shown } from "./question.js" */

/** @param {Shown & Sized} state */
function landingBoard(state) {
  const { result, inspected } = state;
  const shares = result.summary.probabilities;
  const pinned = comparison(state)?.summary.probabilities;
  const text = words.monopoly;
  // The scale leaves out Jail, Go to Jail and the Chance squares, or all the others would get the same shade.
  const sorted = shares.toSorted((a, b) => a - b);
  const shown = inspected ?? result.ranking[0];
  return boardMap(state, {
    shares,
    range: sorted[4] < sorted[38] ? [sorted[4], sorted[38]] : [0, sorted[39]],
    figure: (square) =>
      pinned
        ? `${points(shares[square], 2)} ${signedPoints(shares[square] - pinned[square], 2)}`
        : percent(shares[square], 2),
    facts: (square) => squareFacts(state, square),
    title: (pinned ? text.board.sincePinned : text.share)[result.settings.options.unit],
    figures: [fullName(state, shown), percent(shares[shown], 2)],
  });
}

/**
 * The charts of the view on screen, with any text between them. A table's view has none.
 * @type {(state: Shown) => (string | ((state: Shown & Sized) => View))[] | undefined}
 */
export function chartsOf({ view, result }) {
  if (view === "convergence") return [convergencePlot, describeConvergence(result), deviationChart];
  return { bars: [barChart], board: [landingBoard] }[view];
}

/**
 * The lines under a chart, about the square that is pointed at, touched or focused.
 * @param {Shown} state
 */
function readout(state) {
  const { inspected, board } = state;
  if (inspected === null) return html`<p class="hint for-screen">${words.monopoly.square.prompt}</p>`;
  return html`<p class="readout">${swatch(board[inspected].group)}<b>${fullName(state, inspected)}</b>
    ${squareFacts(state, inspected).join(" · ")}<br>${describeArrivals(state, inspected)}</p>`;
}

/** @type {(tab: Tab, state: Shown & Sized) => View} */
function stage(tab, state) {
  const charts = chartsOf(state);
  if (!charts) return squareTable(state, (column) => tab.update(sortBy, column));
  return [charts.map((piece) => (typeof piece === "string" ? hint(piece) : piece(state))), readout(state)];
}

/** @type {(tab: Tab, state: Shown) => View} */
function toolbar({ update }, { view, order }) {
  const text = words.monopoly.views;
  const [isRanked, hasCauses] = [order === "ranked", view === "causes"];
  const set = (/** @type {string} */ view) => update(chooseView, view);
  /** @type {Record<string, View>} */
  const options = {
    bars: button(text.ranked, () => update(params.set, { order: isRanked ? "board" : "ranked" }), {
      isPressed: isRanked,
    }),
    table: button(text.causes, () => set(hasCauses ? "table" : "causes"), { isPressed: hasCauses }),
  };
  const value = hasCauses ? "table" : view;
  return html`<div class="spread toolbar">${segmented(text.label, entriesOf(text.names), { value, set })}${options[value]}</div>`;
}

/** @type {(tab: Tab, state: Shown) => View} */
export function landingView(tab, state) {
  const { headline, pin } = words.monopoly;
  const { result, pinned } = state;

  /** @param {import("./findings.js").Finding} finding */
  const note = ({ title, text, remedy, isGood }) =>
    html`<div class="note row ${isGood ? "good" : ""}">
      <p><b>${title}</b> ${text}</p>${remedy ? button(remedy.label, () => runAgain(tab, remedy.size)) : nothing}
    </div>`;

  // Under Project Euler's rules the order is the answer, so that comes first.
  const isOrderFirst = isEuler(result.settings);
  const showsErrors = state.view === "convergence" || state.view === "table";
  /** @param {import("./findings.js").Finding} finding */
  const matters = ({ isDetail }) => showsErrors || !isDetail;
  // The verdict on a quick run that started by itself would only flicker.
  const isPassing = state.isRunning && !state.isAsked;
  const order = orderFindings(state)
    .filter((finding) => isOrderFirst || (matters(finding) && !isPassing))
    .map(note);
  const podium = html`<div class="podium row">
    <h3><span class="hint">${headline.modal} </span><span class="modal">${result.summary.modal}</span></h3>
    ${hint(describeModal(state))}${button(headline.check, () => tab.handTo("check", { text: "", faces: result.settings.faces }, "euler"))}
  </div>`;
  const pinnedNote = pinned && {
    title: pin.noted({ what: describeResult(pinned) }),
    text: comparison(state) ? describeChanges(state, pinned) : pin.waiting,
  };
  return html`<div class="stack findings">${isOrderFirst ? [podium, order] : nothing}</div>
    ${toolbar(tab, state)}
    ${figure(tab, "landing", (width) => stage(tab, { ...state, width }))}
    <div class="stack findings">
      ${isOrderFirst ? nothing : order}${caveats(state).filter(matters).map(note)}
      <div>${button(pin.pin, () => tab.update(togglePin), { isPressed: Boolean(state.pin) })}</div>
      ${pinnedNote && note(pinnedNote)}
    </div>`;
}
