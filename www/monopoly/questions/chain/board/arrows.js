// The arrows on a ring: inside it for jumps and cards, and round its outside for the dice.
import { line, shape } from "../../../../common/chart.js";

/** @import { Paint } from "../../../../common/chart.js" */
/** @import { View } from "../../../../common/html.js" */

/** @typedef {{ squares: number, radius: number, size: number }} Layout The ring is round the origin. `size` is a square's radius. */

const HEAD = 9;
const POINTS_A_CURVE = 60;

/** @type {({ squares }: Layout, square: number, radius: number) => number[]} Square 0 is at the top, and they go clockwise. */
export function pointAt({ squares }, square, radius) {
  const angle = (2 * Math.PI * square) / squares;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

/** @type {(one: number[], other: number[]) => number} */
const between = ([x1, y1], [x2, y2]) => Math.hypot(x2 - x1, y2 - y1);

/** @param {(along: number) => number[]} pointOf From 0 to 1. */
const curve = (pointOf) => Array.from({ length: POINTS_A_CURVE + 1 }, (_, index) => pointOf(index / POINTS_A_CURVE));

/** @type {(points: number[][], color: string, paint?: Paint) => View} */
export function arrow(points, color, paint) {
  const tip = points[points.length - 1];
  const shaft = points.slice(
    0,
    1 +
      Math.max(
        0,
        points.findLastIndex((point) => between(point, tip) >= HEAD / 2),
      ),
  );
  const base = shaft[shaft.length - 1];
  const [dx, dy] = [0, 1].map((axis) => ((tip[axis] - base[axis]) * HEAD) / between(base, tip));
  const head = `M${tip}l${-dx - 0.45 * dy} ${-dy + 0.45 * dx}l${0.9 * dy} ${-0.9 * dx}z`;
  return [line(shaft, color, { width: 1.5, ...paint }), shape(head, { fill: color })];
}

/**
 * The path of a jump or a card. It bends towards the middle, and to its own left so that it misses one that comes back.
 * @type {(layout: Layout, from: number, to: number) => number[][]}
 */
export function chord(layout, from, to) {
  const [start, end] = [from, to].map((square) => pointAt(layout, square, layout.radius));
  const aside = [end[1] - start[1], start[0] - end[0]];
  const bend = [0, 1].map((axis) => 0.15 * (start[axis] + end[axis]) + 0.1 * aside[axis]);
  const points = curve((t) =>
    [0, 1].map((axis) => (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * bend[axis] + t ** 2 * end[axis]),
  );
  return points.filter((point) => Math.min(between(point, start), between(point, end)) > layout.size + 1);
}

/**
 * The path of a throw, which hops from one square to another. Whole laps are left out, unless there is nothing else.
 * @type {(layout: Layout, from: number, to: number, height: number) => number[][]}
 */
export function hop(layout, from, to, height) {
  const { squares, radius, size } = layout;
  const gap = (0.05 * size * squares) / radius;
  const length = ((to - from + squares) % squares || squares) - 2 * gap;
  return curve((t) =>
    pointAt(layout, from + gap + t * length, radius + size + 1 + height * Math.sin(Math.PI * t) ** 0.6),
  );
}
