import { barChart } from "./bar-chart.js";
import { boardMap } from "./board-map.js";
import { convergencePlot } from "./convergence-plot.js";

/** @import { Shown, State } from "../model/state.js" */

/** @type {Partial<Record<State["view"], (state: Shown) => SVGSVGElement>>} */
export const CHARTS = { bars: barChart, board: boardMap, convergence: convergencePlot };
