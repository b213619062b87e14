// Where the squares of the board are drawn. They are deep and narrow, as on the real one, so that each has room for its name.
import { box, label, moved } from "../../common/chart.js";
import { widthOf } from "../../common/measure.js";
import { shortName } from "../core/wording.js";
import { colorOf, inspectable } from "./squares.js";

/** @import { Lettering, Paint } from "../../common/chart.js" */
/** @import { View } from "../../common/html.js" */
/** @import { State } from "../core/state.js" */

const SQUARES_A_SIDE = 10;
export const LARGEST_SIDE = 600;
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
 * @property {number} middle How far down the space without squares is centered.
 * @property {number} room That space's width.
 * @property {boolean} isRing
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
    isRing: true,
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
 * @type {(width: number, below: number) => Layout}
 */
function columnLayout(width, below) {
  const [across, down] = [width / 4, 41];
  return {
    width,
    height: SQUARES_A_SIDE * down + below,
    size: FONT_SIZE - 1,
    middle: SQUARES_A_SIDE * down + below / 2,
    room: width,
    isRing: false,
    plot: (edge, step) => ({
      transform: `translate(${(edge + 0.5) * across} ${(step + 0.5) * down})`,
      length: across / 2,
      breadth: down / 2,
      inward: -1,
    }),
  };
}

/** @type {(width: number, below: number) => Layout} A phone has no middle, so it has a space this high `below` the squares. */
export const boardLayout = (width, below) =>
  width < SMALLEST_SIDE ? columnLayout(width, below) : ringLayout(Math.min(width, LARGEST_SIDE));

/** @type {(text: string, position: number[], room: number, lettering: Lettering & { size: number }) => View} Centered, and squeezed to fit. */
export const fitted = (text, position, room, lettering) =>
  label(text, position, "middle", {
    ...lettering,
    squeezedTo: widthOf(text, lettering.size, lettering.weight) > room ? room : undefined,
  });

/**
 * @typedef {object} Face How a square looks, besides its name and its color band.
 * @property {Paint} paint
 * @property {string} text The color of its name.
 * @property {string} outline
 * @property {string[]} facts
 * @property {(position: number[], room: number) => View} [below] Draws the line under the name, centered on `position`.
 */

/** @type {(state: State, layout: Layout, square: number, face: Face) => View} */
export function drawSquare(state, { plot, size }, square, { paint, text, outline, facts, below }) {
  const { transform, inward, ...half } = plot(Math.floor(square / SQUARES_A_SIDE), square % SQUARES_A_SIDE);
  const [length, breadth] = [half.length - 0.5, half.breadth - 0.5];
  const { group } = state.board[square];
  const [x, room] = group ? [-3 * inward, 2 * length - 10] : [0, 2 * length - 4];
  const drawn = moved(
    transform,
    box([-length, -breadth], [length, breadth], { ...paint, rx: 2 }),
    group && box([inward * (length - 6), -breadth], [inward * length, breadth], { fill: colorOf(group) }),
    fitted(shortName(state, square), [x, below ? -size * 0.56 : 0], room, { size, fill: text }),
    below?.([x, size * 0.56], room),
    box([-length, -breadth], [length, breadth], { isBand: true, stroke: outline, width: size / 6, rx: 2 }),
  );
  return inspectable(state, square, facts, drawn);
}
