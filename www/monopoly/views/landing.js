// Where tokens land: the simulation, in one view at a time.
import { select } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { words } from "../../common/language.js";
import { swatch } from "../charts/colors.js";
import { CHARTS } from "../charts/paper.js";
import { hasResult, sortBy } from "../model/state.js";
import { describeConvergence } from "../wording/findings.js";
import { describeArrivals, fullName, squareFacts } from "../wording/squares.js";
import { dataOf, figure, switcher } from "./figure.js";
import { eulerAnswer, notes } from "./notes.js";
import { squareTable } from "./table.js";

/** @import { ColumnName, Shown, Sized, State, Store } from "../model/state.js" */

/**
 * The lines under a chart, about the square that is pointed at, touched or focused.
 * @param {Shown} state
 */
function readout(state) {
  const { inspected, board } = state;
  if (inspected === null) return html("p", { class: "readout hint" }, words.monopoly.square.prompt);
  return html(
    "p",
    { class: "readout inspecting" },
    swatch(board[inspected].group),
    html("b", {}, fullName(state, inspected)),
    " ",
    squareFacts(state, inspected).join(" · "),
    html("br"),
    describeArrivals(state, inspected),
  );
}

/** @param {Shown & Sized} state */
function besideChart(state) {
  if (state.view === "convergence") return html("p", { class: "hint" }, describeConvergence(state.result));
  return state.view in CHARTS ? readout(state) : squareTable(state);
}

/**
 * @param {Store} store
 * @param {(size: { games?: number, turns?: number }) => void} runAgain
 */
export function landingView(store, runAgain) {
  const { state, set, update, watch } = store;
  const text = words.monopoly.views;
  const views = switcher(
    store,
    text.label,
    text.names,
    () => state.view,
    (view) => set({ view }),
  );
  const order = select(text.orders, {
    "aria-label": text.order,
    onchange: () => set({ order: /** @type {State["order"]} */ (order.value) }),
  });
  const toolbar = html("div", { class: "row toolbar" }, views, order);
  watch(
    () => [state.view, state.order, hasResult(state)],
    (view, value, isShown) => {
      toolbar.hidden = !isShown;
      Object.assign(order, { value, hidden: view !== "bars" });
    },
  );
  const element = html(
    "div",
    { class: "stack" },
    figure(store, (state) => (hasResult(state) ? eulerAnswer(state) : [])),
    toolbar,
    figure(store, (state) => (hasResult(state) ? [CHARTS[state.view]?.(state), besideChart(state)] : [])),
    figure(store, (state) => (hasResult(state) ? notes(state) : [])),
  );
  element.addEventListener("click", (event) => {
    const [column, size] = [dataOf(event, "sort"), dataOf(event, "size")];
    if (column) update(sortBy, /** @type {ColumnName} */ (column));
    if (size) runAgain(JSON.parse(size));
  });
  return element;
}
