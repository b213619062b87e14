// Draws the board on screen, whichever kind it is.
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
  moved,
  SOFT_INK,
  SURFACE,
} from "../../../../common/chart.js";
import { paragraph } from "../../../../common/format.js";
import { words } from "../../../../common/language.js";
import { widthOf } from "../../../../common/measure.js";
import { boardMap, shadeOf } from "../../../charts/board-map.js";
import { describeSquare, pointable } from "../../../charts/squares.js";
import { numbers } from "../../../core/params.js";
import { arrow, chord, hop, pointAt } from "./arrows.js";
import { boardOf, isJump } from "./board.js";
import { describeDeck, squareName } from "./wording.js";

/** @import { View } from "../../../../common/html.js" */
/** @import { Sized, State } from "../../../core/state.js" */
/** @import { Ring } from "../rings.js" */
/** @import { Layout } from "./arrows.js" */

/** @typedef {import("../../../charts/board-map.js").Heat & { markName?: string }} Heat */
/** @typedef {{ from: number, landed: number, to: number }} Move A throw to show on a ring. */

/** The color of a throw, and of a second start. It differs from the accent in lightness too, for color-blind readers. */
export const WARM = "#d97a00";

const LARGEST_SIDE = 440;
const LARGEST_SQUARE = 34;
/** The room round the ring for the dice's arrows. */
const MARGIN = 20;
/** A smaller square has room only for its number. */
const SMALLEST_WITH_FIGURE = 20;
const MARK = "var(--bad)";
const CARD_DASHES = "5 3";

/** @type {(state: State & Sized, marking: Omit<Heat, "range">, moves?: Move[]) => View} */
export function boardPicture(state, marking, moves = []) {
  const [{ ring }, { shares }] = [boardOf(state), marking];
  // Even odds get a middle shade, so that a settled board looks calm.
  const heat = { ...marking, range: [0, Math.max(...shares, 2 / shares.length)] };
  return ring ? ringPicture(state, ring, heat, moves) : boardMap(state, heat);
}

/** @type {(state: State & Sized, ring: Ring, heat: Heat, moves: Move[]) => View} */
function ringPicture(state, ring, heat, moves) {
  const text = words.markov.ring;
  const width = Math.min(state.width, LARGEST_SIDE);
  const side = Math.min(width, 280 + 20 * ring.squares);
  const [outer, tightness] = [side / 2 - MARGIN, 0.88 * Math.sin(Math.PI / ring.squares)];
  const size = Math.min(LARGEST_SQUARE, (outer * tightness) / (1 + tightness));
  const layout = { squares: ring.squares, radius: outer - size, size };
  const stub = [-8, 0, 9].map((x) => [x, 0]);
  /** @type {[boolean, string, View][]} */
  const keys = [
    [true, heat.title, box([-6, -6], [6, 6], { fill: ACCENT, opacity: 0.52, rx: 6 })],
    [heat.token !== undefined, text.keys.token, circle([0, 0], 5, { fill: WARM })],
    [Boolean(heat.markName), heat.markName ?? "", circle([0, 0], 5, { fill: "none", stroke: MARK, width: 2 })],
    [ring.decks.some(isJump), text.keys.jump, arrow(stub, INK)],
    [!ring.decks.every(isJump), text.keys.card, arrow(stub, INK, { dashes: "3 2" })],
    [moves.length > 0, text.keys.throw, arrow(stub, WARM, { width: 2.5 })],
  ];
  const key = legend(
    keys.flatMap(([isShown, name, mark]) => (isShown ? [[name, mark]] : [])),
    width,
  );
  const marks = [
    circle([0, 0], layout.radius, { fill: "none", stroke: GRID, width: 3 }),
    cardArrows(layout, ring, moves),
    moves.map(({ from, landed }, index) =>
      arrow(hop(layout, from, landed, (MARGIN - 3) * (1 - index / (moves.length + 1))), WARM, { width: 2.5 }),
    ),
    numbers(0, ring.squares - 1).map((square) => drawSquare(state, ring, layout, heat, square)),
  ];
  return chart(
    text.description,
    width,
    side + key.height,
    moved(`translate(${width / 2} ${side / 2})`, ...marks),
    moved(`translate(0 ${side})`, key.items),
  );
}

/** @type {(layout: Layout, ring: Ring, moves: Move[]) => View} */
function cardArrows(layout, { decks }, moves) {
  const cards = decks.flatMap((deck) =>
    [...new Set(deck.to)]
      .filter((to) => to !== deck.square)
      .map((to) => ({ deck, to, points: chord(layout, deck.square, to) })),
  );
  const arrows = cards.map(({ deck, to, points }) => {
    const isTaken = moves.some((move) => move.landed === deck.square && move.to === to);
    return arrow(points, isTaken ? WARM : INK, {
      width: isTaken ? 2.5 : 1.5,
      dashes: isJump(deck) ? undefined : CARD_DASHES,
    });
  });
  const labels = cards
    .filter(({ deck }) => !isJump(deck) && layout.size >= SMALLEST_WITH_FIGURE)
    .map(({ deck, to, points }) => {
      const odds = `${deck.to.filter((card) => card === to).length}/${deck.size}`;
      const [[x, y], half] = [points[Math.floor(0.45 * points.length)], labelWidth(odds) / 2 + 2];
      return [
        box([x - half, y - 7], [x + half, y + 7], { fill: SURFACE, rx: 4 }),
        label(odds, [x, y], "middle", { fill: INK }),
      ];
    });
  return [arrows, labels];
}

/** @type {(state: State, ring: Ring, layout: Layout, heat: Heat, square: number) => View} */
function drawSquare(state, ring, layout, heat, square) {
  const { size } = layout;
  const deck = ring.decks.find((deck) => deck.square === square);
  const { paint, text: fill } = shadeOf(heat, square);
  const description = describeSquare(squareName(state, square), heat.facts(square));
  /** @type {(paint: import("../../../../common/chart.js").Paint) => View} */
  const disc = (paint) => box([-size, -size], [size, size], { ...paint, rx: size });
  const isMarked = heat.marked?.includes(square);
  const hasFigure = size >= SMALLEST_WITH_FIGURE;
  return pointable(
    state,
    square,
    paragraph(description, deck && describeDeck(deck)),
    moved(
      `translate(${pointAt(layout, square, layout.radius)})`,
      disc({ fill: SURFACE }),
      disc(paint),
      disc({ isBand: true, stroke: isMarked ? MARK : SOFT_INK, width: isMarked ? 3 : 1 }),
      label(String(square), [0, hasFigure ? -0.3 * size : 0], "middle", {
        fill,
        weight: 700,
        size: Math.min(16, hasFigure ? 0.6 * size : 1.1 * size),
      }),
      hasFigure &&
        label(heat.figure(square), [0, 0.33 * size], "middle", {
          fill,
          size: Math.min(13, 0.46 * size, (160 * size) / widthOf(heat.figure(square), 100)),
        }),
      square === heat.token &&
        circle([-0.75 * size, -0.75 * size], 4 + size / 7, { fill: WARM, stroke: SURFACE, width: 2 }),
    ),
  );
}
