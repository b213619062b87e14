// Two panels over the same 40 squares: the shares, and their distance from the exact value, magnified so that the
// intervals of a big run can still be seen. Marks are placed by (along the squares, across the values), which lets
// one drawing stand upright on a wide screen and lie in rows on a narrow one.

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
import { shortName } from "../../core/wording.js";
import { comparison } from "./look.js";
import { squareFacts } from "./wording.js";

/** @import { View } from "../../../common/html.js" */
/** @import { Sized } from "../../core/state.js" */
/** @import { Shown } from "./look.js" */

/**
 * @typedef {object} Layout
 * @property {boolean} isUpright
 * @property {number} height
 * @property {(along: number, across: number) => number[]} at
 * @property {number[]} squares Where the squares start and end, along.
 * @property {number[]} shares Where zero and the largest share lie, across.
 * @property {number[]} deviations Where the lowest and highest deviation lie, across.
 * @property {number[]} extent All that a square takes up, across.
 */

const UPRIGHT_FROM_WIDTH = 680;
const NAME_SLANT = 55;
const ROW_HEIGHT = 19;
const JAILED = "url(#jail-bars)";
const PINNED = { fill: SURFACE, stroke: SOFT_INK };

/** @param {Shown & Sized} state */
export function barChart(state) {
  const { result, width } = state;
  const { summary, exact, margins, deviations, misses } = result;
  const { unit } = result.settings.options;
  const text = words.monopoly.bars;
  const pinned = comparison(state);
  const squares = state.order === "ranked" ? result.ranking : [...state.board.keys()];
  const key = legend(legendEntries(state), width);
  const layout = (width < UPRIGHT_FROM_WIDTH ? rowLayout : uprightLayout)(state, key.height);
  const { at, isUpright } = layout;

  /** @param {number} square */
  const spread = (square) => margins?.[square] ?? 0;
  const tops = squares.map((square) => summary.probabilities[square] + spread(square));
  const largest = Math.max(...tops, ...exact.probabilities, ...(pinned?.summary.probabilities ?? []));
  const furthest = Math.max(...squares.map((square) => Math.abs(deviations[square]) + spread(square)));
  const reach = Math.max(1e-6, Number((furthest * 1.05).toPrecision(2)));
  const share = scale([0, largest], layout.shares);
  const offset = scale([-reach, reach], layout.deviations);
  const along = scale([-0.5, squares.length - 0.5], layout.squares);
  const slot = along(1) - along(0);

  /** @type {(square: number, place: number) => View} */
  function drawSquare(square, place) {
    const { group, kind } = state.board[square];
    const [middle, value, away] = [along(place), summary.probabilities[square], deviations[square]];
    const [from, to] = [middle - slot * 0.36, middle + slot * (pinned ? 0.14 : 0.36)];
    const [barMiddle, half] = [(from + to) / 2, spread(square)];
    const namePosition = at(middle, share(0) + (isUpright ? 9 : -6));
    return inspectable(
      state,
      square,
      squareFacts(state, square),
      box(at(middle - slot / 2, layout.extent[0]), at(middle + slot / 2, layout.extent[1]), {
        isBand: true,
        fill: ACCENT,
        opacity: square === state.inspected ? 0.14 : 0,
        rx: 3,
      }),
      box(at(from, share(0)), at(to, share(value)), { fill: colorOf(group) }),
      kind === "jail" && box(at(from, share(0)), at(to, share(summary.in_jail)), { fill: JAILED }),
      pinned && box(at(to + 1, share(0)), at(middle + slot * 0.4, share(pinned.summary.probabilities[square])), PINNED),
      line(
        [from - 1.5, to + 1.5].map((end) => at(end, share(exact.probabilities[square]))),
        INK,
        { width: 2 },
      ),
      line([at(barMiddle, share(Math.max(0, value - half))), at(barMiddle, share(value + half))], INK),
      line([at(middle, offset(away - half)), at(middle, offset(away + half))], INK),
      dot(at(middle, offset(away)), misses[square]),
      label(shortName(state, square), namePosition, "end", {
        fill: INK,
        transform: isUpright ? `rotate(${-NAME_SLANT} ${namePosition})` : undefined,
      }),
    );
  }

  /** @type {(across: number, figure: string, stroke: string) => View} */
  function gridLine(across, figure, stroke) {
    const ends = layout.squares.map((end) => at(end, across));
    const tick = label(figure, at(layout.squares[0] - 8, across), isUpright ? "end" : "middle");
    return [line(ends, stroke), tick];
  }

  const step = niceStep(largest / (isUpright ? 7 : 4));
  const shareTicks = Array.from({ length: Math.floor(largest / step) + 1 }, (_, index) => index * step);
  const offsetTick = niceStep(reach / 2.5);
  const decimals = decimalsOf(offsetTick);
  return chart(
    text.description[unit],
    width,
    layout.height,
    jailBars(),
    // In rows the chart is taller than a phone's screen, so it comes first.
    moved(`translate(0 ${isUpright ? 0 : layout.height - key.height})`, key.items),
    ...shareTicks.map((tick) => gridLine(share(tick), percent(tick, decimalsOf(step)), GRID)),
    gridLine(offset(0), isUpright ? text.exactLine : "", SOFT_INK),
    gridLine(offset(-offsetTick), isUpright ? signedPoints(-offsetTick, decimals) : "", GRID),
    gridLine(offset(offsetTick), signedPoints(offsetTick, decimals), GRID),
    ...(isUpright
      ? [label(text.deviation, [layout.squares[0], layout.deviations[1] - 9])]
      : [label(text.axis[unit], [0, 8]), label(text.deviationShort, [width, 8], "end")]),
    ...squares.map(drawSquare),
  );
}

/** @param {Shown} state */
const longestName = (state) => Math.max(...state.board.map((_, square) => labelWidth(shortName(state, square))));

/** @type {(state: Shown & Sized, top: number) => Layout} */
function uprightLayout(state, top) {
  const { width } = state;
  const height = top + 392;
  const namesHeight = 18 + longestName(state) * Math.sin((NAME_SLANT * Math.PI) / 180);
  return {
    isUpright: true,
    height,
    at: (along, across) => [along, across],
    squares: [56, width - 2],
    shares: [height - 90 - namesHeight, top + 10],
    deviations: [height - 4, height - 68],
    extent: [top + 4, height - 1],
  };
}

/** @type {(state: Shown & Sized, below: number) => Layout} */
function rowLayout(state, below) {
  const { width, board } = state;
  const height = below + 40 + board.length * ROW_HEIGHT;
  return {
    isUpright: false,
    height,
    at: (along, across) => [across, along],
    squares: [32, height - below - 8],
    shares: [10 + longestName(state), width * 0.72],
    deviations: [width * 0.72 + 10, width - 14],
    extent: [1, width - 1],
  };
}

/**
 * A miss is told by its shape as well as its color.
 * @param {number[]} position
 * @param {boolean} isMiss
 */
const dot = (position, isMiss) =>
  isMiss
    ? circle(position, 3, { fill: SURFACE, stroke: "var(--bad)", width: 2 })
    : circle(position, 2.5, { fill: INK });

const jailBars = () =>
  svg`<pattern id="jail-bars" width="4" height="4" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"
    >${box([0, 0], [1.5, 4], { fill: SOFT_INK })}</pattern>`;

/** @param {Shown} state */
function legendEntries(state) {
  const text = words.monopoly.bars;
  const { unit, decks } = state.result.settings.options;
  /** @param {import("../../../common/chart.js").Paint} look */
  const sample = (look) => box([-5, -5], [5, 5], look);
  const bar = () => sample({ fill: colorOf(null) });
  /** @type {[string, unknown][]} */
  const entries = [
    [text.share[unit], bar()],
    [text.jailed, [bar(), sample({ fill: JAILED })]],
    [text.exact, box([-7, -1], [7, 1], { fill: INK })],
  ];
  if (state.result.summary.errors) {
    entries.push([text.interval, [box([-0.5, -7], [0.5, 7], { fill: INK }), dot([0, 0], false)]]);
    entries.push([text.miss[decks], dot([0, 0], true)]);
  }
  if (comparison(state)) entries.push([words.monopoly.pin.name, box([-2, -6], [2, 6], PINNED)]);
  return entries;
}
