// The law of large numbers in its usual picture: a running share against a logarithmic count of throws.

import {
  ACCENT,
  box,
  chart,
  circle,
  gridLine,
  INK,
  label,
  legend,
  line,
  lineKey,
  niceStep,
  SOFT_INK,
  scale,
  shape,
} from "../../../../common/chart.js";
import { inFull } from "../../../../common/format.js";
import { words } from "../../../../common/language.js";
import { numbers } from "../../../core/params.js";
import { percentAxis } from "../percent-axis.js";

/** @import { Luck } from "../../../../pkg/monopoly.js" */

const WIDEST = 760;
/** Before this, a share is too jumpy to be worth an axis. */
const FIRST_THROW = 10;
const BAND = { fill: ACCENT, opacity: 0.16 };

/**
 * @param {Luck} luck
 * @param {{ throws: number, share: number, exact: number, isAlone: boolean, description: string }} now The first token's.
 * @param {number} room
 */
export function luckPlot({ stops, paths, band }, { throws, share, exact, isAlone, description }, room) {
  const [text, width] = [words.markov.token, Math.min(room, WIDEST)];
  const [first, others] = [stops.indexOf(FIRST_THROW), isAlone ? [] : paths.slice(1)];
  /** @type {[string, unknown][]} */
  const keys = [
    [text.keys.token, lineKey(ACCENT, { width: 2.5 })],
    [words.markov.longRun, lineKey(INK, { dashes: "5 4" })],
    [text.keys.band, box([-8, -5], [8, 5], BAND)],
    [text.keys.others({ count: others.length }), lineKey(SOFT_INK, { width: 0.6 })],
  ];
  const key = legend(keys.slice(0, isAlone ? -1 : undefined), width);
  const height = key.height + Math.max(230, 0.52 * width);

  // The scale holds the whole of every path, so that it stays still while they grow.
  const all = [paths[0], ...others, band.map(([, high]) => high)].flatMap((shares) => shares.slice(first));
  const largest = Math.max(...all, exact, 0.01);
  const powers = numbers(Math.log10(FIRST_THROW), Math.log10(stops[stops.length - 1]));
  const x = scale([powers[0], powers[powers.length - 1]], [42, width - 24]);
  const [left, right] = [x(powers[0]), x(powers[powers.length - 1])];
  const { y, grid } = percentAxis(largest, niceStep(largest / 5), {
    left,
    right,
    top: key.height + 10,
    bottom: height - 36,
  });

  /** @type {(shares: number[], last?: number) => number[][]} */
  const pointsOf = (shares, last = throws) =>
    shares.flatMap((share, index) =>
      index >= first && stops[index] <= last ? [[x(Math.log10(stops[index])), y(share)]] : [],
    );
  const [low, high] = [0, 1].map((end) =>
    pointsOf(
      band.map((ends) => ends[end]),
      Number.POSITIVE_INFINITY,
    ),
  );
  const latest = [x(Math.log10(throws)), y(share)];

  return chart(
    description,
    width,
    height,
    key.items,
    grid,
    powers.map((power) => [
      gridLine([x(power), y(0)], [x(power), key.height + 10]),
      label(inFull(10 ** power), [x(power), height - 24], "middle"),
    ]),
    label(text.axis, [(left + right) / 2, height - 7], "middle"),
    shape(`M${[...low, ...high.reverse()].join("L")}z`, BAND),
    throws >= FIRST_THROW && others.map((shares) => line(pointsOf(shares), SOFT_INK, { width: 0.6 })),
    line(
      [left, right].map((edge) => [edge, y(exact)]),
      INK,
      { dashes: "5 4", width: 1.5 },
    ),
    throws >= FIRST_THROW
      ? [line([...pointsOf(paths[0]), latest], ACCENT, { width: 2.5 }), circle(latest, 5, { fill: ACCENT })]
      : label(text.startsAt({ throws: FIRST_THROW }), [right - 6, key.height + 22], "end"),
  );
}
