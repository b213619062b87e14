import {
  ACCENT,
  chart,
  circle,
  gridLine,
  INK,
  label,
  legend,
  line,
  lineKey,
  SOFT_INK,
  scale,
} from "../../../common/chart.js";
import { points, roughly } from "../../../common/format.js";
import { words } from "../../../common/language.js";
import { numbers } from "../../core/params.js";
import { comparison } from "./question.js";

/** @import { Sized } from "../../core/state.js" */
/** @import { Shown } from "./question.js" */

const HEIGHT = 380;
/** A logarithmic axis has no zero. */
const LEAST_ERROR = 1e-9;

/** @param {Shown & Sized} state */
export function convergencePlot(state) {
  const { result, width } = state;
  const text = words.monopoly.convergence;
  /** @param {number} rolls */
  const byChance = (rolls) => result.error_scale / Math.sqrt(rolls);
  const pinnedHistory = comparison(state)?.history ?? [];
  const measured = [...result.history, ...pinnedHistory];
  const xPowers = powersAround(measured.map(({ rolls }) => rolls));
  const xEnds = [xPowers[0], xPowers[xPowers.length - 1]];
  const expected = xEnds.map((power) => ({ rolls: 10 ** power, error: byChance(10 ** power) }));
  const yPowers = powersAround([...measured, ...expected].map(({ error }) => Math.max(error, LEAST_ERROR)));
  const yEnds = [yPowers[0], yPowers[yPowers.length - 1]];

  const series = [
    { name: text.run, samples: result.history, stroke: ACCENT, paint: { width: 2.5 } },
    { name: text.chance, samples: expected, stroke: INK, paint: { dashes: "5 4" } },
    { name: words.monopoly.pin.name, samples: pinnedHistory, stroke: SOFT_INK, paint: { dashes: "2 2", width: 2 } },
  ].filter(({ samples }) => samples.length > 0);
  const key = legend(
    series.map(({ name, stroke, paint }) => [name, lineKey(stroke, paint)]),
    width,
  );
  const x = scale(xEnds, [58, width - 34]);
  const y = scale(yEnds, [HEIGHT - 40, key.height + 32]);
  const labelEvery = Math.ceil(80 / (x(1) - x(0)));
  /** @param {{ rolls: number, error: number }} sample */
  const place = ({ rolls, error }) => [x(Math.log10(rolls)), y(Math.log10(Math.max(error, LEAST_ERROR)))];
  const latest = result.history[result.history.length - 1];

  return chart(
    text.description({
      throws: roughly(latest.rolls),
      error: points(latest.error),
      expected: points(byChance(latest.rolls)),
    }),
    width,
    HEIGHT,
    key.items,
    label(text.error, [0, key.height + 14]),
    label(text.throws, [x((xEnds[0] + xEnds[1]) / 2), HEIGHT - 8], "middle"),
    ...xPowers.flatMap((power, index) => [
      gridLine([x(power), y(yEnds[0])], [x(power), y(yEnds[1])]),
      index % labelEvery === 0 && label(roughly(10 ** power), [x(power), HEIGHT - 27], "middle"),
    ]),
    ...yPowers.flatMap((power) => [
      gridLine([x(xEnds[0]), y(power)], [x(xEnds[1]), y(power)]),
      label(points(10 ** power, Math.max(0, -power - 2)), [52, y(power)], "end"),
    ]),
    ...series.map(({ samples, stroke, paint }) => line(samples.map(place), stroke, paint)),
    ...result.history.map((sample) => circle(place(sample), 3, { fill: ACCENT })),
  );
}

/**
 * Gives the exponents of the powers of ten that enclose the values. There are always at least two.
 * @param {number[]} values
 */
function powersAround(values) {
  const first = Math.floor(Math.log10(Math.min(...values)));
  return numbers(first, Math.max(first + 1, Math.ceil(Math.log10(Math.max(...values)))));
}
