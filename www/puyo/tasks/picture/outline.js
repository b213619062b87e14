// Where an outline may lie in a picture, and how it moves. All is in the picture's pixels.
import { HEIGHT, WIDTH } from "../../core/rows.js";

/** @import { Area } from "../../../pkg/puyo.js" */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {{ left?: boolean, right?: boolean, top?: boolean, bottom?: boolean }} Edges Those that a grip moves. */

/** An outline holds all but the hidden row. */
export const ROWS = HEIGHT - 1;
const LEAST_CELL = 2;

/** @type {Edges} */
export const ALL_EDGES = { left: true, right: true, top: true, bottom: true };

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/**
 * The outline to start from when no field was found.
 * @type {(picture: Size) => Area}
 */
export function inMiddleOf(picture) {
  const cell = Math.max(LEAST_CELL, 0.7 * Math.min(picture.width / WIDTH, picture.height / ROWS));
  const [width, height] = [WIDTH * cell, ROWS * cell];
  return { x: (picture.width - width) / 2, y: (picture.height - height) / 2, width, height };
}

/**
 * Moves some edges of an outline. Only its top may leave the picture, since a screenshot may cut the field off there.
 * @type {(area: Area, edges: Edges, by: [right: number, down: number], picture: Size) => Area}
 */
export function moved({ x, y, width, height }, edges, [across, down], picture) {
  const [right, bottom] = [x + width, y + height];
  if (edges === ALL_EDGES) {
    const floor = clamp(bottom + down, Math.min(height / ROWS, picture.height), Math.max(bottom, picture.height));
    return {
      x: clamp(x + across, Math.min(x, 0), Math.max(x, picture.width - width)),
      y: floor - height,
      width,
      height,
    };
  }
  const [leastWidth, leastHeight] = [WIDTH * LEAST_CELL, ROWS * LEAST_CELL];
  const left = edges.left ? Math.min(clamp(x + across, 0, picture.width - 1), right - leastWidth) : x;
  const top = edges.top ? Math.min(clamp(y + down, -4 * picture.height, picture.height - 1), bottom - leastHeight) : y;
  return {
    x: left,
    y: top,
    width: Math.max(leastWidth, (edges.right ? clamp(right + across, 1, picture.width) : right) - left),
    height: Math.max(leastHeight, (edges.bottom ? clamp(bottom + down, 1, picture.height) : bottom) - top),
  };
}
