import { chart, circle, label, legend, line, lineKey, scale } from "../../../../common/chart.js";
import { inFull } from "../../../../common/format.js";
import { words } from "../../../../common/language.js";
import { percentAxis } from "../percent-axis.js";

const HEIGHT = 160;
/** The plot is no wider than the board that it goes with. */
const WIDEST = 600;

/**
 * How far apart two distributions are, turn by turn.
 * @param {{ name: string, color: string, distances: number[] }[]} series
 * @param {number} step
 * @param {number} room
 */
export function distancePlot(series, step, room) {
  const width = Math.min(room, WIDEST);
  // Small boards settle in a few turns, so the axis reaches only a little past the turn on screen.
  const last = Math.min(series[0].distances.length - 1, step <= 12 ? 15 : step <= 27 ? 30 : Number.POSITIVE_INFINITY);
  const key = legend(
    series.map(({ name, color }) => [name, lineKey(color, { width: 2 })]),
    width,
  );
  const height = HEIGHT + key.height;
  const x = scale([0, last], [40, width - 10]);
  const { y, grid } = percentAxis(1, 0.5, { left: x(0), right: x(last), top: key.height + 10, bottom: height - 34 });
  const curves = series.map(({ color, distances }) => {
    const points = distances.slice(0, last + 1).map((distance, turn) => [x(turn), y(distance)]);
    return [line(points, color, { width: 2 }), circle(points[step], 5, { fill: color })];
  });
  return chart(
    words.markov.spread.plot,
    width,
    height,
    key.items,
    grid,
    [0, 1, 2, 3].map((third) => label(inFull((third * last) / 3), [x((third * last) / 3), height - 22], "middle")),
    label(words.markov.steps.step.slider, [x(last / 2), height - 7], "middle"),
    curves,
  );
}
