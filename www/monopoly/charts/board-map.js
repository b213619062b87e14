// The board as a heat map. Its squares are deep and narrow, as on the real one, so that each has room for its name.
import { percent } from "../../common/format.js";
import { words } from "../../common/language.js";
import { shortName } from "../core/wording.js";
import {
  ACCENT,
  box,
  chart,
  colorOf,
  INK,
  inspectable,
  label,
  moved,
  SOFT_INK,
  SURFACE,
  scale,
  widthOf,
  wrapped,
} from "./chart.js";

/** @import { View } from "../../common/html.js" */
/** @import { State } from "../core/state.js" */

/**
 * @typedef {object} Heat
 * @property {number[]} shares
 * @property {number[]} range The shares of the palest and of the deepest shade.
 * @property {(square: number) => string} figure
 * @property {(square: number) => string[]} facts
 * @property {string} title
 * @property {string[]} [figures] Large, under the title.
 * @property {number} [token] The square that it stands on.
 * @property {number[]} [marked]
 */

/** Strengths of one hue, so that their order survives any color blindness, each with text that can be read on it. */
export const SHADES = [
  ...[0.05, 0.2, 0.36, 0.52].map((strength) => ({ strength, text: INK })),
  { strength: 0.72, text: "#000000" },
  { strength: 1, text: SURFACE },
].map(({ strength, text }) => ({ look: { fill: ACCENT, opacity: strength }, text }));
const SQUARES_A_SIDE = 10;
const LARGEST_SIDE = 600;

/** @type {(state: State & { width: number }, heat: Heat) => View} */
export function boardMap(state, heat) {
  const side = Math.min(state.width, LARGEST_SIDE);
  const depth = Math.min(side / 4, 38 + side / 9);
  const slot = (side - 2 * depth) / (SQUARES_A_SIDE - 1);
  const size = Math.min(12, slot * 0.46);
  const level = scale(heat.range, [0, SHADES.length - 1]);

  /**
   * A square is drawn about its middle, with its inner end to the right, and then turned.
   * @param {number} square
   */
  function drawSquare(square) {
    const [edge, step] = [Math.floor(square / SQUARES_A_SIDE), square % SQUARES_A_SIDE];
    const along = step === 0 ? depth / 2 : depth + (step - 0.5) * slot;
    const [near, far] = [depth / 2, side - depth / 2];
    const middle = [
      [side - along, far],
      [near, side - along],
      [along, near],
      [far, along],
    ][edge];
    const [length, breadth] = [depth / 2 - 0.5, (step === 0 ? depth : slot) / 2 - 0.5];
    const inward = edge < 2 ? 1 : -1;
    const { look, text: fill } =
      SHADES[Math.max(0, Math.min(SHADES.length - 1, Math.round(level(heat.shares[square]) || 0)))];
    const { group } = state.board[square];
    const name = shortName(state, square);
    const [x, room] = group ? [-3 * inward, depth - 12] : [0, depth - 6];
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
    const turn = step > 0 && edge % 2 === 0 ? " rotate(-90)" : "";
    const outline = isMarked ? "var(--bad)" : isToken || square === state.inspected ? INK : "none";
    return inspectable(
      state,
      square,
      heat.facts(square),
      moved(
        `translate(${middle})${turn}`,
        box([-length, -breadth], [length, breadth], { ...look, rx: 2 }),
        group && box([inward * (length - 6), -breadth], [inward * length, breadth], { fill: colorOf(group) }),
        write(name, -size * 0.56),
        write(isToken ? `● ${heat.figure(square)}` : heat.figure(square), size * 0.56, 700),
        box([-length, -breadth], [length, breadth], { isBand: true, stroke: outline, width: size / 6, rx: 2 }),
      ),
    );
  }

  const squares = state.board.map((_, square) => drawSquare(square));
  return chart(words.monopoly.board.description, side, side, drawMiddle(heat, side, side - 2 * depth - 16), ...squares);
}

/** @type {(heat: Heat, side: number, room: number) => View} */
function drawMiddle({ title, figures = [], range }, side, room) {
  const size = Math.min(16, 7 + room / 40);
  const large = Math.min(1.6 * size, ...figures.map((figure) => (size * room) / widthOf(figure, size, 700)));
  const lines = [
    ...wrapped(title, room, size).map((text) => ({ text, size, look: { fill: SOFT_INK } })),
    ...figures.map((text) => ({ text, size: large, look: { fill: INK, weight: 700 } })),
  ];
  let y = 0;
  const labels = lines.map(({ text, size, look }) => {
    y += 1.35 * size;
    return label(text, [0, y - 0.67 * size], "middle", { ...look, size });
  });
  const half = Math.min(room, 200) / 2;
  const step = (2 * half) / SHADES.length;
  return moved(
    `translate(${side / 2} ${(side - y - 36) / 2})`,
    ...labels,
    ...SHADES.map(({ look }, shade) =>
      box([shade * step - half, y + 10], [(shade + 1) * step - half - 1, y + 18], look),
    ),
    label(percent(range[0], 1), [-half, y + 29]),
    label(percent(range[1], 1), [half, y + 29], "end"),
  );
}
