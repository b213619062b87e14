import { box, chart, INK, label, legend, line, lineKey, niceStep, scale } from "../../../../common/chart.js";
import { words } from "../../../../common/language.js";
import { numbers } from "../../../core/params.js";
import { percentAxis } from "../percent-axis.js";

const HEIGHT = 160;
const WIDEST = 600;

/**
 * Each square's chance from each start, side by side, with a mark at its long run.
 * @param {{ name: string, color: string, shares: number[], long_run: number[] }[]} series
 * @param {number} room
 */
export function shareBars(series, room) {
  const [text, width, squares] = [words.markov.spread, Math.min(room, WIDEST), series[0].shares.length];
  const swatches = series.map(
    ({ name, color }) =>
      /** @type {[string, unknown]} */ ([name, box([-5, -5], [5, 5], { fill: color, opacity: 0.7 })]),
  );
  const key = legend([...swatches, [words.markov.longRun, lineKey(INK, { width: 2 })]], width);
  const height = HEIGHT + key.height;
  const largest = Math.max(...series.flatMap(({ shares, long_run }) => [...shares, ...long_run]));
  const x = scale([0, squares], [40, width - 10]);
  const edges = { left: x(0), right: x(squares), top: key.height + 10, bottom: height - 34 };
  const { y, grid } = percentAxis(largest, niceStep(Math.min(largest, 1) / 4), edges);
  const bars = series.map(({ color, shares, long_run }, index) =>
    shares.map((share, square) => {
      const [left, right] = [index, index + 1].map((edge) => x(square + 0.12 + (0.76 * edge) / series.length));
      const mark = [left, right].map((edge) => [edge, y(long_run[square])]);
      return [box([left, y(0)], [right, y(share)], { fill: color, opacity: 0.7 }), line(mark, INK, { width: 2 })];
    }),
  );
  const labelled = numbers(0, squares - 1).filter((square) => x(1) - x(0) > 18 || square % 5 === 0);
  return chart(
    text.bars,
    width,
    height,
    key.items,
    grid,
    bars,
    labelled.map((square) => label(String(square), [x(square + 0.5), height - 22], "middle")),
    label(text.squareAxis, [x(squares / 2), height - 7], "middle"),
  );
}
