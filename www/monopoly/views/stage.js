import { button, select, setPressed } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { words } from "../../common/language.js";
import { patch } from "../../common/patch.js";
import { CHARTS } from "../charts/by-view.js";
import { swatch } from "../charts/colors.js";
import { hasResult, sortBy } from "../model/state.js";
import { describeResult } from "../wording/captions.js";
import { describeConvergence } from "../wording/findings.js";
import { fullName, squareFacts } from "../wording/squares.js";
import { rentView } from "./rent.js";
import { squareTable } from "./table.js";

/** @import { PageGroup } from "../../pkg/chainlab.js" */
/** @import { Child } from "../../common/dom.js" */
/** @import { ColumnName, Shown, State, Store } from "../model/state.js" */

/** @type {Record<State["view"], (state: Shown) => Child[]>} What each view has besides a chart. */
const TEXTS = {
  bars: (state) => [readout(state)],
  board: (state) => [readout(state)],
  convergence: ({ result }) => [html("p", { class: "hint" }, describeConvergence(result))],
  table: (state) => [squareTable(state)],
  rent: rentView,
};

/**
 * The line under a chart, about the square that is pointed at, touched or focused.
 * @param {Shown} state
 */
function readout(state) {
  const { inspected, board } = state;
  if (inspected === null) return html("p", { class: "readout hint" }, words.monopoly.square.prompt);
  const name = html("b", {}, fullName(state, inspected));
  return html(
    "p",
    { class: "readout inspecting" },
    swatch(board[inspected].group),
    name,
    " ",
    squareFacts(state, inspected).join(" · "),
  );
}

/**
 * The card that shows a result in one view at a time.
 * @param {Store} store
 */
export function stageView(store) {
  const { state, set, watch } = store;
  const text = words.monopoly.views;
  const views = /** @type {State["view"][]} */ (Object.keys(TEXTS));
  const switches = views.map((view) => button(text.names[view], () => set({ view })));
  /** @type {(key: "order" | "naming", title: string, labels: Record<string, string>) => HTMLSelectElement} */
  const chooser = (key, title, labels) => {
    const control = select(labels, { "aria-label": title, onchange: () => set({ [key]: control.value }) });
    return control;
  };
  const order = chooser("order", text.order, text.orders);
  const naming = chooser("naming", text.naming, text.namings);
  const stage = html("div", { class: "stack stage" });
  const caption = html("p", { class: "hint caption" });
  const toolbar = html(
    "div",
    { class: "row toolbar" },
    html("div", { class: "segmented", role: "group", "aria-label": text.label }, ...switches),
    html("div", { class: "row" }, order, naming),
  );
  const element = html("div", { class: "card stack" }, toolbar, stage, caption);

  function draw() {
    element.hidden = !hasResult(state);
    setPressed(switches, views.indexOf(state.view));
    Object.assign(order, { value: state.order, hidden: state.view !== "bars" });
    Object.assign(naming, { value: state.naming, hidden: state.view === "convergence" });
    if (!hasResult(state) || state.width === 0) return;
    caption.textContent = describeResult(state.result);
    patch(stage, [CHARTS[state.view]?.(state), ...TEXTS[state.view](state)]);
  }

  watch(() => [state, ...Object.values(state)], draw);
  // Charts are drawn to the pixel. This also fires when the tab is hidden or shown.
  new ResizeObserver(() => set({ width: stage.clientWidth })).observe(stage);
  listenToStage(stage, store);
  return element;
}

/**
 * @param {HTMLElement} stage
 * @param {Store} store
 */
function listenToStage(stage, { state, update, set }) {
  /** @type {(event: Event, key: string) => string | null | undefined} */
  const dataOf = ({ target }, key) =>
    /** @type {Element} */ (target).closest(`[data-${key}]`)?.getAttribute(`data-${key}`);

  for (const type of ["pointermove", "pointerdown", "focusin"]) {
    stage.addEventListener(type, (event) => {
      const square = dataOf(event, "square");
      if (square && Number(square) !== state.inspected) set({ inspected: Number(square) });
    });
  }
  stage.addEventListener("click", (event) => {
    const [column, group] = [dataOf(event, "sort"), dataOf(event, "group")];
    if (column) update(sortBy, /** @type {ColumnName} */ (column));
    if (group) set({ rentGroup: /** @type {PageGroup} */ (group) });
  });
  stage.addEventListener("keydown", (event) => {
    const squares = [.../** @type {NodeListOf<SVGElement>} */ (stage.querySelectorAll("[data-square]"))];
    const at = squares.indexOf(/** @type {SVGElement} */ (event.target));
    const to = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: -1 }[
      event.key
    ];
    if (at < 0 || to === undefined || event.altKey) return;
    event.preventDefault();
    squares.at(to % squares.length)?.focus();
  });
}
