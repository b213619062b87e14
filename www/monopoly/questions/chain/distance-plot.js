import { ACCENT, chart, circle, gridLine, label, line, scale } from "../../../common/chart.js";
import { inFull, percent } from "../../../common/format.js";
import { words } from "../../../common/language.js";

const HEIGHT = 170;
/** The plot is no wider than the board that it goes with. */
const WIDEST = 600;

/**
 * How far the distribution is from the long run, turn by turn.
 * @param {number[]} distances
 * @param {number} step
 * @param {number} room
 */
export function distancePlot(distances, step, room) {
  const [last, width] = [distances.length - 1, Math.min(room, WIDEST)];
  const [x, y] = [scale([0, last], [40, width - 10]), scale([0, 1], [HEIGHT - 22, 8])];
  const points = distances.map((distance, turn) => [x(turn), y(distance)]);
  return chart(
    words.monopoly.chain.plot,
    width,
    HEIGHT,
    ...[0, 0.5, 1].flatMap((tick) => [
      gridLine([x(0), y(tick)], [x(last), y(tick)]),
      label(percent(tick, 0), [34, y(tick)], "end"),
    ]),
    ...[0, 1, 2, 3].map((third) => label(inFull((third * last) / 3), [x((third * last) / 3), HEIGHT - 8], "middle")),
    line(points, ACCENT, { width: 2 }),
    circle(points[step], 5, { fill: ACCENT }),
  );
}
