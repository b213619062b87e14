// Draws a matrix: in figures if it is small, and otherwise as dots.
import { ACCENT, box, chart, GRID, INK, label, line, moved, SOFT_INK, shape } from "../../../../common/chart.js";
import { svg } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { widthOf } from "../../../../common/measure.js";
import { rememberEach } from "../../../../common/remember.js";
import { SHADES } from "../../../charts/board-map.js";
import { numbers } from "../../../core/params.js";
import { boardOf } from "../board/board.js";
import { WARM } from "../board/picture.js";
import { matrixOf, written } from "./entries.js";

/** @import { View } from "../../../../common/html.js" */
/** @import { Chance, Entries } from "../../../../pkg/monopoly.js" */
/** @import { Sized, State } from "../../../core/state.js" */
/** @import { Cell } from "./entries.js" */

/**
 * @typedef {object} Body What is inside the margins, drawn from the origin.
 * @property {number} across The width of a cell.
 * @property {number} down
 * @property {{ text: string, at: number }[]} names What both edges say, at how many cells along them.
 * @property {View} marks
 */

const WIDEST = 760;
/** The explanation of an entry must fit on the screen below the dots. */
const LARGEST_DOTS = 472;
const LARGEST_CELL = 72;
const MARGIN = 36;
const PADDING = 5;
const [SMALLEST_FONT, LARGEST_FONT] = [11, 18];
const DOT_SHADES = SHADES.slice(1).reverse();

/** @param {Chance} chance A fraction is written on two lines. */
const linesOf = (chance) => written(chance).split("/");

/** @type {(figures: Chance[][], room: number) => { across: number, down: number, size: number }} `size` is the font's. */
function cellSize(figures, room) {
  const fitting = Math.min(LARGEST_CELL, room / figures.length);
  const widest =
    Math.max(
      ...figures
        .flat()
        .flatMap(linesOf)
        .map((text) => widthOf(text, 100)),
    ) / 100;
  const size = Math.max(
    SMALLEST_FONT,
    Math.min(LARGEST_FONT, (fitting - PADDING) / widest, 0.36 * fitting, 115 / figures.length),
  );
  return { across: Math.max(fitting, widest * size + PADDING), down: 2.8 * size, size };
}

/** @type {(figures: Chance[][], room: number) => Body} */
function inFigures(figures, room) {
  const { across, down, size } = cellSize(figures, room);
  const largest = Math.max(...figures.flat().map(({ value }) => value));
  const marks = figures.map((row, from) =>
    row.map((chance, to) => {
      const { value } = chance;
      const [[above, below], lettering] = [linesOf(chance), { size, fill: value > 0 ? INK : SOFT_INK }];
      const half = widthOf(below ?? "", size) / 2 + 1;
      return moved(
        `translate(${(to + 0.5) * across} ${(from + 0.5) * down})`,
        box([-across / 2, -down / 2], [across / 2, down / 2], {
          fill: ACCENT,
          opacity: (0.3 * value) / largest,
          stroke: GRID,
        }),
        label(above, [0, below ? -0.62 * size : 0], "middle", lettering),
        below && [
          line(
            [-half, half].map((x) => [x, 0]),
            INK,
          ),
          label(below, [0, 0.68 * size], "middle", lettering),
        ],
      );
    }),
  );
  return { across, down, marks, names: figures.map((_, square) => ({ text: String(square), at: square + 0.5 })) };
}

/** A path of dots for each shade. Each paler shade is half as likely. */
const dotsOf = rememberEach((/** @type {Entries} */ { chances }) => {
  const paths = DOT_SHADES.map(() => "");
  const largest = Math.max(...chances.map((row) => Math.max(0, ...row.filter((chance) => chance < 0.5)))) || 1;
  for (const [from, row] of chances.entries()) {
    for (const [to, chance] of row.entries()) {
      const shade = Math.max(0, Math.min(paths.length - 1, Math.floor(Math.log2(largest / chance) + 1e-9)));
      if (chance > 0) paths[shade] += `M${to} ${from}h1v1h-1z`;
    }
  }
  return paths;
});

/**
 * The real board's states are in blocks, by the doubles thrown so far.
 * @type {(entries: Entries, isRing: boolean, room: number) => Body}
 */
function inDots(entries, isRing, room) {
  const { states } = entries;
  const cell = room / states.length;
  const blocks = [...new Set(states.map(({ doubles }) => doubles))].map((count) => ({
    text: words.markov.states.doubles({ count }),
    from: states.findIndex(({ doubles }) => doubles === count),
    to: states.findLastIndex(({ doubles }) => doubles === count) + 1,
  }));
  const squares = numbers(0, states.length - 1).filter((square) => cell > 18 || square % 5 === 0);
  return {
    across: cell,
    down: cell,
    names: isRing
      ? squares.map((square) => ({ text: String(square), at: square + 0.5 }))
      : blocks.map(({ text, from, to }) => ({ text, at: (from + to) / 2 })),
    marks: [
      blocks.map((one) =>
        blocks.map((other) =>
          box([one.from * cell, other.from * cell], [one.to * cell, other.to * cell], { stroke: GRID }),
        ),
      ),
      moved(`scale(${cell})`, ...DOT_SHADES.map(({ paint }, shade) => shape(dotsOf(entries)[shade], paint))),
    ],
  };
}

/**
 * The outline round the entry that is explained, which is also the matrix's one stop for Tab.
 * @type {(body: Body, cell: Cell & { description: string }) => View}
 */
function cursor({ across, down }, { row, column, description }) {
  const [x, y, spare] = [column * across, row * down, across < 10 ? 2 : 0];
  const guide = { fill: WARM, opacity: 0.16 };
  return svg`${box([0, y], [x, y + down], guide)}${box([x, 0], [x + across, y], guide)}
    <g data-entry role="img" tabindex="0" aria-label=${description}>
      ${box([x - spare, y - spare], [x + across + spare, y + down + spare], { isBand: true, stroke: WARM, width: 2.5 })}
    </g>`;
}

/** @param {Sized} state */
const roomIn = ({ width }) => Math.min(width, WIDEST) - MARGIN - 4;

/**
 * Figures are never shrunk past reading, so a matrix can be wider than its place.
 * @param {State & Sized} state
 */
export function isTooWide(state) {
  const { figures } = matrixOf(state);
  return figures !== null && MARGIN + figures.length * cellSize(figures, roomIn(state)).across > state.width;
}

/** @type {(state: State & Sized, chosen?: Cell & { description: string }) => View} */
export function matrixPicture(state, chosen) {
  const [text, entries, isRing] = [words.markov.matrix, matrixOf(state), Boolean(boardOf(state).ring)];
  const room = roomIn(state);
  const body = entries.figures
    ? inFigures(entries.figures, room)
    : inDots(entries, isRing, Math.min(room, LARGEST_DOTS));
  const [width, height] = [body.across, body.down].map((cell) => cell * entries.states.length);
  const [turned, strong] = [{ transform: "rotate(-90)" }, entries.figures ? { fill: INK, weight: 700, size: 13 } : {}];
  const edges = isRing ? text.squareEdges : text.edges;
  return chart(
    text.description,
    Math.ceil(MARGIN + width + 3),
    Math.ceil(MARGIN + height + 3),
    moved(
      `translate(${MARGIN} ${MARGIN})`,
      label(edges.to, [width / 2, -28], "middle"),
      label(edges.from, [-height / 2, -28], "middle", turned),
      body.names.map(({ text, at }) => [
        label(text, [at * body.across, -11], "middle", strong),
        isRing
          ? label(text, [-11, at * body.down], "middle", strong)
          : label(text, [-at * body.down, -11], "middle", turned),
      ]),
      body.marks,
      svg`<rect data-cells width=${width} height=${height} fill="none" />`,
      chosen && cursor(body, chosen),
    ),
  );
}
