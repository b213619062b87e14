// The board as a heat map. Its squares are deep and narrow, as on the real one, so that each has room for its name.
import { ACCENT, box, chart, INK, label, moved, SOFT_INK, SURFACE, scale } from "../../common/chart.js";
import { percent } from "../../common/format.js";
import { words } from "../../common/language.js";
import { widthOf, wrapped } from "../../common/measure.js";
import { shortName } from "../core/wording.js";
import { colorOf, inspectable } from "./squares.js";

/** @import { View } from "../../common/html.js" */
/** @import { State } from "../core/state.js" */

/**
 * @typedef {object} Heat
 * @property {number[]} shares
 * @property {number[]} range The shares of the palest and of the deepest shade.
 * @property {(square: number) => string} figure
 * @property {(square: number) => string[]} facts
 * @property {string} title
 * @property {string[]} [figures] The large lines under the title.
 * @property {number} [token] The square that the token stands on.
 * @property {number[]} [marked]
 */

/** The shades are strengths of one hue, so that color-blind readers can order them. Each has a legible text color. */
export const SHADES = [
  ...[0.05, 0.2, 0.36, 0.52].map((strength) => ({ strength, text: INK })),
  { strength: 0.72, text: "#000000" },
  { strength: 1, text: SURFACE },
].map(({ strength, text }) => ({ paint: { fill: ACCENT, opacity: strength }, text }));

/** @type {(heat: Heat, square: number) => (typeof SHADES)[number]} */
export function shadeOf({ shares, range }, square) {
  const level = Math.round(scale(range, [0, SHADES.length - 1])(shares[square])) || 0;
  return SHADES[Math.max(0, Math.min(SHADES.length - 1, level))];
}

const SQUARES_A_SIDE = 10;
const LARGEST_SIDE = 600;
/** On a smaller board the names would be too small to read. */
const SMALLEST_SIDE = 440;
const FONT_SIZE = 12;

/**
 * A square is drawn around the origin and then moved by `transform`. `length` and `breadth` are half its size.
 * `inward` is 1 if its color band is at its right end, and -1 if it is at its left.
 * @typedef {{ transform: string, length: number, breadth: number, inward: number }} Plot
 */

/**
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height
 * @property {number} size The font size of the squares.
 * @property {number} middle How far down the title is centered.
 * @property {number} room The title's width.
 * @property {(edge: number, step: number) => Plot} plot
 */

/** @type {(side: number) => Layout} */
function ringLayout(side) {
  const depth = 38 + side / 9;
  const slot = (side - 2 * depth) / (SQUARES_A_SIDE - 1);
  const [near, far] = [depth / 2, side - depth / 2];
  return {
    width: side,
    height: side,
    size: Math.min(FONT_SIZE, slot * 0.46),
    middle: side / 2,
    room: side - 2 * depth - 16,
    plot(edge, step) {
      const along = step === 0 ? depth / 2 : depth + (step - 0.5) * slot;
      const middle = [
        [side - along, far],
        [near, side - along],
        [along, near],
        [far, along],
      ][edge];
      const transform = `translate(${middle})${step > 0 && edge % 2 === 0 ? " rotate(-90)" : ""}`;
      return { transform, length: depth / 2, breadth: (step === 0 ? depth : slot) / 2, inward: edge < 2 ? 1 : -1 };
    },
  };
}

/**
 * On a phone each side of the board is a column, so that the squares are big enough to touch.
 * @type {(width: number) => Layout}
 */
function columnLayout(width) {
  const [across, down, below] = [width / 4, 41, 140];
  return {
    width,
    height: SQUARES_A_SIDE * down + below,
    size: FONT_SIZE - 1,
    middle: SQUARES_A_SIDE * down + below / 2,
    room: width,
    plot: (edge, step) => ({
      transform: `translate(${(edge + 0.5) * across} ${(step + 0.5) * down})`,
      length: across / 2,
      breadth: down / 2,
      inward: -1,
    }),
  };
}

/** @type {(state: State & { width: number }, heat: Heat) => View} */
export function boardMap(state, heat) {
  const layout =
    state.width < SMALLEST_SIDE ? columnLayout(state.width) : ringLayout(Math.min(state.width, LARGEST_SIDE));
  const { width, height, size } = layout;

  /** @param {number} square */
  function drawSquare(square) {
    const { transform, inward, ...half } = layout.plot(Math.floor(square / SQUARES_A_SIDE), square % SQUARES_A_SIDE);
    const [length, breadth] = [half.length - 0.5, half.breadth - 0.5];
    const { paint, text: fill } = shadeOf(heat, square);
    const { group } = state.board[square];
    const name = shortName(state, square);
    const [x, room] = group ? [-3 * inward, 2 * length - 10] : [0, 2 * length - 4];
    /** @type {(text: string, y: number, weight?: number) => View} */
    const write = (text, y, weight) =>
      label(text, [x, y], "middle", {
        size,
        fill,
        weight,
        squeezedTo: widthOf(text, size, weight) > room ? room : undefined,
      });
    const isMarked = heat.marked?.includes(square);
    const isToken = square === heat.token;
    const outline = isMarked ? "var(--bad)" : isToken || square === state.inspected ? INK : "none";
    return inspectable(
      state,
      square,
      heat.facts(square),
      moved(
        transform,
        box([-length, -breadth], [length, breadth], { ...paint, rx: 2 }),
        group && box([inward * (length - 6), -breadth], [inward * length, breadth], { fill: colorOf(group) }),
        write(name, -size * 0.56),
        write(isToken ? `● ${heat.figure(square)}` : heat.figure(square), size * 0.56, 700),
        box([-length, -breadth], [length, breadth], { isBand: true, stroke: outline, width: size / 6, rx: 2 }),
      ),
    );
  }

  const squares = state.board.map((_, square) => drawSquare(square));
  return chart(words.monopoly.board.description, width, height, drawMiddle(heat, layout), ...squares);
}

/** @type {(heat: Heat, layout: Layout) => View} */
function drawMiddle({ title, figures = [], range }, { width, middle, room }) {
  const size = Math.min(14, 7 + room / 40);
  const large = Math.min(1.6 * size, ...figures.map((figure) => (size * room) / widthOf(figure, size, 700)));
  const lines = [
    ...wrapped(title, room, size).map((text) => ({ text, size, lettering: { fill: SOFT_INK } })),
    ...figures.map((text) => ({ text, size: large, lettering: { fill: INK, weight: 700 } })),
  ];
  let y = 0;
  const labels = lines.map(({ text, size, lettering }) => {
    y += 1.35 * size;
    return label(text, [0, y - 0.67 * size], "middle", { ...lettering, size });
  });
  const half = Math.min(room, 200) / 2;
  const step = (2 * half) / SHADES.length;
  return moved(
    `translate(${width / 2} ${middle - (y + 36) / 2})`,
    ...labels,
    ...SHADES.map(({ paint }, shade) =>
      box([shade * step - half, y + 10], [(shade + 1) * step - half - 1, y + 18], paint),
    ),
    label(percent(range[0], 1), [-half, y + 29]),
    label(percent(range[1], 1), [half, y + 29], "end"),
  );
}
