// The two charts that have a mark for each square: its share, and its distance from the exact value.
import {
  ACCENT,
  box,
  chart,
  circle,
  GRID,
  INK,
  label,
  labelWidth,
  legend,
  line,
  moved,
  niceStep,
  SOFT_INK,
  SURFACE,
  scale,
} from "../../../common/chart.js";
import { decimalsOf, percent, signedPoints } from "../../../common/format.js";
import { svg } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { colorOf, inspectable } from "../../charts/squares.js";
import { numbers } from "../../core/params.js";
import { shortName } from "../../core/wording.js";
import { comparison } from "./question.js";
import { squareFacts } from "./wording.js";

/** @import { View } from "../../../common/html.js" */
/** @import { Sized } from "../../core/state.js" */
/** @import { Shown } from "./question.js" */

/**
 * @typedef {object} Plot
 * @property {string} title
 * @property {string} description
 * @property {[string, View][]} entries The legend's entries.
 * @property {boolean} [isRanked]
 * @property {number[]} range The lowest and the highest value.
 * @property {number} uprightHeight
 * @property {(value: number, decimals: number) => string} format
 * @property {(square: number, at: (shift: number, value: number) => number[]) => View[]} marks `at` gives the position
 *   of a value. Its `shift` runs from -0.5 to 0.5 across the square's own column or row.
 */

const ALL_NAMES_FROM_WIDTH = 680;
const CORNERS = [0, 10, 20, 30];
/** On a phone, two names must be this many columns apart. */
const NAME_SPACING = 3;
const NARROW_HEIGHT = 260;
const NAME_SLANT = 55;
const ROW_HEIGHT = 19;
const JAILED = { fill: "url(#jail-bars)" };
const PINNED = { fill: SURFACE, stroke: SOFT_INK };

/** @type {(ranking: number[]) => number[]} The squares that a narrow chart has room to name. */
function landmarks(ranking) {
  /** @type {number[]} */
  const named = [];
  for (const square of [...ranking.slice(0, 3), ...CORNERS, ranking.length - 1])
    if (named.every((other) => Math.abs(other - square) >= NAME_SPACING)) named.push(square);
  return named;
}

/**
 * Draws the squares as columns. A ranking is no use without every name, so on a narrow screen it has rows.
 * @type {(state: Shown & Sized, plot: Plot) => View}
 */
function squareChart(state, { title, description, entries, isRanked, range, uprightHeight, format, marks }) {
  const [{ width }, { ranking }] = [state, state.result];
  const isWide = width >= ALL_NAMES_FROM_WIDTH;
  const isUpright = isWide || !isRanked;
  const squares = isRanked ? ranking : [...state.board.keys()];
  const named = isWide || isRanked ? squares : landmarks(ranking);
  const keyLeft = isWide ? labelWidth(title) + 24 : 0;
  const key = legend(entries, width - keyLeft);
  const nameWidth = Math.max(...named.map((square) => labelWidth(shortName(state, square))));
  const rowsEnd = 34 + squares.length * ROW_HEIGHT;
  const height = key.height + (isWide ? uprightHeight : isUpright ? NARROW_HEIGHT : rowsEnd + 8);
  const [top, bottom] = isWide ? [key.height, height] : [18, height - key.height];
  const namesTop = bottom - 18 - nameWidth * Math.sin((NAME_SLANT * Math.PI) / 180);
  const along = scale([-0.5, squares.length - 0.5], isUpright ? [50, width - 2] : [34, rowsEnd]);
  const across = scale(range, isUpright ? [namesTop, top + 10] : [nameWidth + 10, width - 16]);
  const band = isUpright ? [top + 4, bottom - 1] : [1, width - 1];
  /** @type {(along: number, across: number) => number[]} */
  const point = (along, across) => (isUpright ? [along, across] : [across, along]);

  const step = niceStep((range[1] - range[0]) / (isWide ? 7 : 4));
  const gridLines = numbers(Math.ceil(range[0] / step), Math.floor(range[1] / step)).map((steps) => {
    const [level, start, end] = [across(steps * step), along(-0.5), along(squares.length - 0.5)];
    return [
      line([point(start, level), point(end, level)], steps === 0 ? SOFT_INK : GRID),
      label(format(steps * step, decimalsOf(step)), point(start - 8, level), isUpright ? "end" : "middle"),
    ];
  });

  const drawnSquares = squares.map((square, place) => {
    const namePosition = point(along(place), across(range[0]) + (isUpright ? 9 : -6));
    return inspectable(
      state,
      square,
      squareFacts(state, square),
      box(point(along(place - 0.5), band[0]), point(along(place + 0.5), band[1]), {
        isBand: true,
        fill: ACCENT,
        opacity: square === state.inspected ? 0.14 : 0,
        rx: 3,
      }),
      ...marks(square, (shift, value) => point(along(place + shift), across(value))),
      named.includes(square) &&
        label(shortName(state, square), namePosition, "end", {
          fill: INK,
          transform: isUpright ? `rotate(${-NAME_SLANT} ${namePosition})` : undefined,
        }),
    );
  });

  const placedKey = moved(`translate(${keyLeft} ${isWide ? 0 : bottom})`, key.items);
  return chart(description, width, height, label(title, [0, 9]), placedKey, gridLines, drawnSquares);
}

/** @param {import("../../../common/chart.js").Paint} paint */
const sample = (paint) => box([-5, -5], [5, 5], paint);

const intervalSample = () => box([-0.5, -7], [0.5, 7], { fill: INK });

const stripes = () =>
  svg`<pattern id="jail-bars" width="4" height="4" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"
    >${box([0, 0], [1.5, 4], { fill: SOFT_INK })}</pattern>`;

/** @param {Shown & Sized} state */
export function barChart(state) {
  const { bars: text, square: squareText, pin } = words.monopoly;
  const { summary, exact, margins, settings } = state.result;
  const pinned = comparison(state)?.summary.probabilities;
  const tops = summary.probabilities.map((share, square) => share + (margins?.[square] ?? 0));
  const [from, to] = [-0.36, pinned ? 0.14 : 0.36];

  /** @type {Plot["entries"]} */
  const entries = [
    [squareText.jailed, [stripes(), sample({ fill: colorOf(null) }), sample(JAILED)]],
    [text.exact, box([-7, -1], [7, 1], { fill: INK })],
  ];
  if (margins) entries.push([text.interval, intervalSample()]);
  if (pinned) entries.push([pin.name, box([-2, -6], [2, 6], PINNED)]);

  return squareChart(state, {
    title: words.monopoly.share[settings.options.unit],
    description: text.description,
    entries,
    isRanked: state.order === "ranked",
    range: [0, Math.max(...tops, ...exact.probabilities, ...(pinned ?? []))],
    uprightHeight: Math.round(state.width * 0.52),
    format: percent,
    marks(square, at) {
      const { group, kind } = state.board[square];
      const [share, expected] = [summary.probabilities[square], exact.probabilities[square]];
      const interval = [Math.max(0, share - (margins?.[square] ?? 0)), tops[square]];
      return [
        box(at(from, 0), at(to, share), { fill: colorOf(group) }),
        kind === "jail" && box(at(from, 0), at(to, summary.in_jail), JAILED),
        pinned && box(at(to + 0.04, 0), at(0.4, pinned[square]), PINNED),
        line([at(from - 0.06, expected), at(to + 0.06, expected)], INK, { width: 2 }),
        line(
          interval.map((end) => at((from + to) / 2, end)),
          INK,
        ),
      ];
    },
  });
}

/**
 * A miss differs in shape as well as in color, for readers who cannot tell the colors apart.
 * @type {(position: number[], isMiss: boolean) => View}
 */
const dot = (position, isMiss) =>
  isMiss
    ? circle(position, 3, { fill: SURFACE, stroke: "var(--bad)", width: 2 })
    : circle(position, 2.5, { fill: INK });

/**
 * Simulated minus exact. It shows a big run's intervals, which are too short to see on the bars.
 * @param {Shown & Sized} state
 */
export function deviationChart(state) {
  const text = words.monopoly.bars;
  const { margins, deviations, misses } = state.result;
  const furthest = Math.max(...deviations.map((deviation, square) => Math.abs(deviation) + (margins?.[square] ?? 0)));
  const reach = Math.max(1e-6, Number((furthest * 1.05).toPrecision(2)));
  /** @type {Plot["entries"]} */
  const entries = [
    [text.interval, [intervalSample(), dot([0, 0], false)]],
    [text.miss, dot([0, 0], true)],
  ];
  return squareChart(state, {
    title: text.deviation,
    description: text.deviation,
    entries: margins ? entries : [],
    range: [-reach, reach],
    uprightHeight: 260,
    format: signedPoints,
    marks(square, at) {
      const [deviation, margin] = [deviations[square], margins?.[square] ?? 0];
      return [line([at(0, deviation - margin), at(0, deviation + margin)], INK), dot(at(0, deviation), misses[square])];
    },
  });
}
