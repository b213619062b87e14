import { button, select } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { barChart } from "../charts/bar-chart.js";
import { boardMap } from "../charts/board-map.js";
import { convergencePlot } from "../charts/convergence-plot.js";
import { sortedBy } from "../model/state.js";
import { convergenceInWords } from "./findings.js";
import { describeResult } from "./headline.js";
import { patch } from "./patch.js";
import { rentView } from "./rent.js";
import { readout } from "./squares.js";
import { squareTable } from "./table.js";

/** @import { PageGroup } from "../../pkg/chainlab.js" */
/** @import { Child } from "../../common/dom.js" */
/** @import { Shown, Sized, State, Update } from "../model/state.js" */

/** @typedef {{ label: string, chart?: (state: Sized) => SVGSVGElement, text: (state: Shown) => Child[] }} View */

/** @type {Record<State["view"], View>} */
export const VIEWS = {
  bars: { label: "Bars", chart: barChart, text: (state) => [readout(state)] },
  board: { label: "Board", chart: boardMap, text: (state) => [readout(state)] },
  convergence: {
    label: "Convergence",
    chart: convergencePlot,
    text: ({ result }) => [html("p", { class: "hint" }, convergenceInWords(result))],
  },
  table: { label: "Table", text: (state) => [squareTable(state)] },
  rent: { label: "Rent", text: rentView },
};

/**
 * The card that shows a result in one view at a time.
 * @param {State} state
 * @param {Update} update
 */
export function createViews(state, update) {
  const names = /** @type {State["view"][]} */ (Object.keys(VIEWS));
  const switches = names.map((view) => button(VIEWS[view].label, () => update({ view })));
  /** @type {(key: "order" | "naming", title: string, labels: Record<string, string>) => HTMLSelectElement} */
  const chooser = (key, title, labels) => {
    const control = select(labels, { "aria-label": title, onchange: () => update({ [key]: control.value }) });
    return control;
  };
  const order = chooser("order", "Order of the bars", { board: "Board order", ranked: "Ranked" });
  const naming = chooser("naming", "Names of the squares", { us_name: "US names", uk_name: "UK names", code: "Codes" });
  const stage = html("div", { class: "stack stage" });
  const caption = html("p", { class: "hint caption" });
  const toolbar = html(
    "div",
    { class: "row toolbar" },
    html("div", { class: "segmented", role: "group", "aria-label": "View" }, ...switches),
    html("div", { class: "row" }, order, naming),
  );
  listenToStage(stage, state, update);

  return {
    element: html("div", { class: "card stack" }, toolbar, stage, caption),
    /** @param {Shown} shown */
    draw(shown) {
      const { chart, text } = VIEWS[shown.view];
      for (const [index, view] of names.entries())
        switches[index].setAttribute("aria-pressed", `${view === shown.view}`);
      order.hidden = shown.view !== "bars";
      naming.hidden = shown.view === "convergence";
      caption.textContent = describeResult(shown.result);
      patch(stage, [chart?.({ ...shown, width: stage.clientWidth }), ...text(shown)]);
    },
  };
}

/**
 * @param {HTMLElement} stage
 * @param {State} state
 * @param {Update} update
 */
function listenToStage(stage, state, update) {
  /** @type {(event: Event, key: string) => string | null | undefined} */
  const dataOf = ({ target }, key) =>
    /** @type {Element} */ (target).closest(`[data-${key}]`)?.getAttribute(`data-${key}`);

  for (const type of ["pointermove", "pointerdown", "focusin"]) {
    stage.addEventListener(type, (event) => {
      const square = dataOf(event, "square");
      if (square && Number(square) !== state.inspected) update({ inspected: Number(square) });
    });
  }
  stage.addEventListener("click", (event) => {
    const [column, group] = [dataOf(event, "sort"), dataOf(event, "group")];
    if (column) update(sortedBy(state, column));
    if (group) update({ rentGroup: /** @type {PageGroup} */ (group) });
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
