import { box, chart, gridLine, INK, label, legend, line, lineKey, niceStep, scale } from "../../../../common/chart.js";
import { decimalsOf, percent } from "../../../../common/format.js";
import { words } from "../../../../common/language.js";
import { numbers } from "../../../core/params.js";

const HEIGHT = 160;
const WIDEST = 600;

/**
 * Each square's chance from each start, side by side, with a mark at its long run.
 * @param {{ name: string, color: string, shares: number[], longRun: number[] }[]} series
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
  const largest = Math.max(...series.flatMap(({ shares, longRun }) => [...shares, ...longRun]));
  const tick = niceStep(Math.min(largest, 1) / 4);
  const ticks = numbers(0, Math.ceil(largest / tick - 1e-9)).map((index) => index * tick);
  const [x, y] = [
    scale([0, squares], [40, width - 10]),
    scale([0, ticks[ticks.length - 1]], [height - 34, key.height + 10]),
  ];
  const bars = series.map(({ color, shares, longRun }, index) =>
    shares.map((share, square) => {
      const [left, right] = [index, index + 1].map((edge) => x(square + 0.12 + (0.76 * edge) / series.length));
      const mark = [left, right].map((edge) => [edge, y(longRun[square])]);
      return [box([left, y(0)], [right, y(share)], { fill: color, opacity: 0.7 }), line(mark, INK, { width: 2 })];
    }),
  );
  const labelled = numbers(0, squares - 1).filter((square) => x(1) - x(0) > 18 || square % 5 === 0);
  return chart(
    text.bars,
    width,
    height,
    key.items,
    ticks.map((share) => [
      gridLine([x(0), y(share)], [x(squares), y(share)]),
      label(percent(share, decimalsOf(tick)), [34, y(share)], "end"),
    ]),
    bars,
    labelled.map((square) => label(String(square), [x(square + 0.5), height - 22], "middle")),
    label(text.squareAxis, [x(squares / 2), height - 7], "middle"),
  );
}
