import { gridLine, label, scale } from "../../../common/chart.js";
import { decimalsOf, percent } from "../../../common/format.js";
import { numbers } from "../../core/params.js";

/**
 * A vertical axis from 0 to the first multiple of `step` that holds `largest`. It gives its scale, and its labelled grid lines.
 * @param {number} largest
 * @param {number} step
 * @param {{ left: number, right: number, top: number, bottom: number }} edges Of the plot.
 */
export function percentAxis(largest, step, { left, right, top, bottom }) {
  const ticks = numbers(0, Math.ceil(largest / step - 1e-9)).map((index) => index * step);
  const y = scale([0, ticks[ticks.length - 1]], [bottom, top]);
  const grid = ticks.map((share) => [
    gridLine([left, y(share)], [right, y(share)]),
    label(percent(share, decimalsOf(step)), [left - 6, y(share)], "end"),
  ]);
  return { y, grid };
}
