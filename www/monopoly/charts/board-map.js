// The board as a heat map.
import { ACCENT, box, chart, INK, label, moved, SOFT_INK, SURFACE, scale } from "../../common/chart.js";
import { percent } from "../../common/format.js";
import { words } from "../../common/language.js";
import { widthOf, wrapped } from "../../common/measure.js";
import { boardLayout, drawSquare, fitted } from "./board-layout.js";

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

const KEY_HEIGHT = 140;

/** @type {(state: State & { width: number }, heat: Heat) => View} */
export function boardMap(state, heat) {
  const layout = boardLayout(state.width, KEY_HEIGHT);
  const { width, height, size } = layout;
  const squares = state.board.map((_, square) => {
    const [{ paint, text }, isToken] = [shadeOf(heat, square), square === heat.token];
    const figure = isToken ? `● ${heat.figure(square)}` : heat.figure(square);
    return drawSquare(state, layout, square, {
      paint,
      text,
      outline: heat.marked?.includes(square) ? "var(--bad)" : isToken || square === state.inspected ? INK : "none",
      facts: heat.facts(square),
      below: (position, room) => fitted(figure, position, room, { size, fill: text, weight: 700 }),
    });
  });
  return chart(words.monopoly.board.description, width, height, drawMiddle(heat, layout), ...squares);
}

/** @type {(heat: Heat, layout: import("./board-layout.js").Layout) => View} */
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
