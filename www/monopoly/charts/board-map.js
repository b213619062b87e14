import { svg } from "../../common/dom.js";
import { percent, points } from "../../common/format.js";
import { words } from "../../common/language.js";
import { shortName } from "../wording/squares.js";
import { ACCENT, box, chart, INK, inspectable, label, SURFACE, scale, widthOf } from "./chart.js";
import { colorOf } from "./colors.js";

/** @import { Shown } from "../model/state.js" */

/** Strengths of one hue, so that their order survives any color blindness, each with text that can be read on it. */
const SHADES = [
  ...[0.05, 0.2, 0.36, 0.52].map((strength) => ({ strength, text: INK })),
  { strength: 0.72, text: "#000000" },
  { strength: 1, text: SURFACE },
].map(({ strength, text }) => ({ look: { fill: ACCENT, "fill-opacity": strength, rx: 3 }, text }));
/** Cells along one edge, both corners included. */
const EDGE = 11;
const NAME_SIZE = 10;

/** @param {Shown} state */
export function boardMap(state) {
  const { probabilities } = state.result.summary;
  const cellWidth = state.width / EDGE;
  const cellHeight = 38;
  const hasRoomForNames = cellWidth >= 64;
  // Jail at one end, and Go To Jail and Chance at the other, would leave all other squares in one shade.
  const sorted = probabilities.toSorted((a, b) => a - b);
  const [low, high] = sorted[4] < sorted[38] ? [sorted[4], sorted[38]] : [0, sorted[39]];
  const level = scale([low, high], [0, SHADES.length - 1]);

  /** @param {number} square */
  function drawSquare(square) {
    const [column, row] = cellOf(square);
    const [x, y] = [column * cellWidth, row * cellHeight];
    const [right, bottom, middle] = [x + cellWidth, y + cellHeight, x + cellWidth / 2];
    const shade = Math.max(0, Math.min(SHADES.length - 1, Math.round(level(probabilities[square]))));
    const { look, text: fill } = SHADES[shade];
    const { group, code } = state.board[square];
    const name = hasRoomForNames ? shortName(state, square) : code;
    const textLength = widthOf(name, NAME_SIZE) > cellWidth - 6 ? cellWidth - 6 : undefined;
    const figure = hasRoomForNames ? percent(probabilities[square], 2) : points(probabilities[square], 1);
    return inspectable(
      state,
      square,
      box([x + 1, y + 1], [right - 1, bottom - 1], look),
      group && box([x + 1, y + 1], [right - 1, y + 7], { fill: colorOf(group), stroke: SURFACE }),
      label(name, [middle, y + 16], "middle", {
        fill,
        "font-size": NAME_SIZE,
        textLength,
        lengthAdjust: "spacingAndGlyphs",
      }),
      label(figure, [middle, y + 29], "middle", { fill, "font-weight": 650 }),
      box([x + 1, y + 1], [right - 1, bottom - 1], {
        class: "band",
        fill: "none",
        stroke: square === state.inspected ? INK : "none",
        "stroke-width": 2,
        rx: 3,
      }),
    );
  }

  const text = words.monopoly.board;
  const step = Math.min(cellWidth * 1.3, 48);
  const half = (SHADES.length * step) / 2;
  return chart(
    text.description,
    state.width,
    EDGE * cellHeight,
    svg(
      "g",
      { transform: `translate(${state.width / 2} ${(EDGE * cellHeight) / 2})` },
      label(text.title[state.result.settings.options.unit], [0, -24], "middle", { fill: INK, "font-size": 13 }),
      ...SHADES.map(({ look }, shade) => box([shade * step - half, -8], [(shade + 1) * step - half - 2, 8], look)),
      label(text.low({ share: percent(low, 2) }), [-half, 22]),
      label(text.high({ share: percent(high, 2) }), [half, 22], "end"),
    ),
    ...probabilities.map((_, square) => drawSquare(square)),
  );
}

/**
 * A square's column and row. GO is at the bottom right, and play runs clockwise.
 * @param {number} square
 */
function cellOf(square) {
  const last = EDGE - 1;
  const step = square % last;
  const onEachEdge = [
    [last - step, last],
    [0, last - step],
    [step, 0],
    [last, step],
  ];
  return onEachEdge[Math.floor(square / last)];
}
