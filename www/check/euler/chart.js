// Two panels over the 40 squares: the program's shares beside the right ones, and the difference, magnified.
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
  niceStep,
  SOFT_INK,
  SURFACE,
  scale,
} from "../../common/chart.js";
import { decimalsOf, percent, signedPoints } from "../../common/format.js";
import { svg } from "../../common/html.js";
import { words } from "../../common/language.js";
import { squareName } from "./wording.js";

/** @import { View } from "../../common/html.js" */

const LEFT = 42;
const PANEL = 150;
const BAR = "var(--plain-square)";
/** The lower panel reaches at least this far, so that a negligible difference looks small. */
const LEAST_REACH = 0.002;

/** @type {(report: import("../../pkg/monopoly.js").DiagnosisReport, width: number, isExample: boolean) => View} */
export function differenceChart({ shares, right, fitted, games, diagnosis }, width, isExample) {
  const text = words.check.euler.chart;
  const whose = isExample ? text.example : text.yours;
  const prediction = diagnosis.causes.length > 0 ? text.fitted : games && text.fittedGames;
  const [gaps, fittedGaps] = [shares, fitted].map((some) => some.map((share, square) => share - right[square]));
  const along = scale([-0.5, shares.length - 0.5], [LEFT, width]);
  const half = 0.36 * (along(1) - along(0));

  /** @param {number[]} at */
  const dot = (at) => circle(at, Math.min(3, half), { fill: ACCENT, stroke: SURFACE, width: 0.5 });
  /** @type {(x: number, y: number, reach: number) => View} */
  const tick = (x, y, reach) => box([x - reach, y - 1], [x + reach, y + 1], { fill: INK });
  /** @type {[string, View][]} */
  const entries = [
    [whose, box([-5, -5], [5, 5], { fill: BAR })],
    [text.right, tick(0, 0, 7)],
  ];
  const key = legend(prediction ? [...entries, [prediction, dot([0, 0])]] : entries, width);

  const [largest, reach] = [
    Math.max(...shares, ...right),
    Math.max(LEAST_REACH, ...[...gaps, ...fittedGaps].map(Math.abs)),
  ];
  const [top, middle] = [key.height + 10, key.height + PANEL + 62];
  const share = scale([0, largest], [top + PANEL, top]);
  const gap = scale([-reach, reach], [middle + PANEL, middle]);
  const [shareStep, gapStep] = [niceStep(largest / 4), niceStep(reach / 2.5)];

  /** @type {(y: number, figure: string) => View} */
  const level = (y, figure) => [gridLine([LEFT, y], [width, y]), label(figure, [LEFT - 5, y], "end")];
  const levels = [0, 1, 2, 3, 4].map((steps) => steps * shareStep).filter((value) => value <= largest);

  /** @param {number} square */
  function marks(square) {
    const x = along(square);
    const facts = { square: squareName(square), seen: percent(shares[square], 2), right: percent(right[square], 2) };
    const isNamed = diagnosis.squares.includes(square) || diagnosis.causes.some((cause) => cause.square === square);
    const paint = isNamed ? { fill: ACCENT, opacity: 0.45 } : { fill: BAR };
    return svg`<g><title>${text.facts(facts)}</title>${[
      box([x - half - 1, top], [x + half + 1, middle + PANEL], { fill: ACCENT, opacity: isNamed ? 0.14 : 0, rx: 2 }),
      box([x - half, share(0)], [x + half, share(shares[square])], paint),
      tick(x, share(right[square]), half + 0.5),
      box([x - half, gap(0)], [x + half, gap(gaps[square])], paint),
      prediction ? dot([x, gap(fittedGaps[square])]) : [],
      square % (width < 640 ? 5 : 1) === 0 ? label(String(square), [x, share(0) + 10], "middle") : [],
    ]}</g>`;
  }

  return chart(
    text.description,
    width,
    middle + PANEL + 8,
    key.items,
    levels.map((value) => level(share(value), percent(value, decimalsOf(shareStep)))),
    [-gapStep, gapStep].map((value) => level(gap(value), signedPoints(value, decimalsOf(gapStep)))),
    shares.map((_, square) => marks(square)),
    line(
      [
        [LEFT, gap(0)],
        [width, gap(0)],
      ],
      SOFT_INK,
    ),
    label(text.difference, [0, middle - 14]),
  );
}
