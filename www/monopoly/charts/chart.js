// The parts that all charts share. They are styled by attributes alone, so that a saved chart needs no style sheet.
import { svg } from "../../common/dom.js";
import { language, words } from "../../common/language.js";
import { fullName } from "../wording/squares.js";

/** @import { Attributes, Child } from "../../common/dom.js" */
/** @import { State } from "../model/state.js" */

export const INK = "var(--ink)";
export const SOFT_INK = "var(--ink-soft)";
export const GRID = "var(--line)";
export const ACCENT = "var(--accent)";
export const SURFACE = "var(--surface)";

const FONT_SIZE = 11;
const LEGEND_ROW = 18;

const ruler = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));

/** @param {string} text */
export function widthOf(text, fontSize = FONT_SIZE, weight = 400) {
  ruler.font = `${weight} ${fontSize}px system-ui, sans-serif`;
  return ruler.measureText(text).width;
}

/**
 * Breaks text into lines, between words as its language has them.
 * @param {string} text
 * @param {number} width
 * @param {number} fontSize
 */
export function wrapped(text, width, fontSize) {
  const lines = [""];
  for (const { segment, isWordLike } of new Intl.Segmenter(language, { granularity: "word" }).segment(text)) {
    // Room is left for the marks that may follow a line's last word.
    if (isWordLike && widthOf(lines[lines.length - 1] + segment, fontSize) > width - fontSize) lines.push("");
    lines[lines.length - 1] += segment;
  }
  return lines.map((line) => line.trim());
}

/**
 * @param {string} description For screen readers.
 * @param {number} width
 * @param {number} height
 * @param {Child[]} children
 */
export function chart(description, width, height, ...children) {
  const box = { width, height, viewBox: `0 0 ${width} ${height}` };
  const look = { class: "chart", "font-size": FONT_SIZE, fill: SOFT_INK };
  return svg("svg", { ...box, ...look, role: "group", "aria-label": description }, ...children);
}

/**
 * Text, centered vertically on `y`.
 * @param {string} text
 * @param {number[]} position
 * @param {"start" | "middle" | "end"} [anchor]
 * @param {Attributes} [attributes]
 */
export function label(text, [x, y], anchor = "start", attributes = {}) {
  return svg("text", { x, y, dy: "0.35em", "text-anchor": anchor, ...attributes }, text);
}

/**
 * @param {number[][]} positions
 * @param {string} stroke
 * @param {Attributes} [attributes]
 */
export function line(positions, stroke, attributes = {}) {
  const d = positions.map(([x, y], index) => `${index ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");
  return svg("path", { d, stroke, fill: "none", ...attributes });
}

/**
 * The rectangle between two opposite corners.
 * @param {number[]} corner
 * @param {number[]} opposite
 * @param {Attributes} attributes
 */
export function box([x1, y1], [x2, y2], attributes) {
  const [x, y, width, height] = [Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1), Math.abs(y2 - y1)];
  return svg("rect", { x, y, width, height, ...attributes });
}

/**
 * A linear map from one interval to another.
 * @param {number[]} domain
 * @param {number[]} range
 * @returns {(value: number) => number}
 */
export function scale([low, high], [from, to]) {
  return (value) => from + ((value - low) / (high - low)) * (to - from);
}

/**
 * The least of 1, 2 or 5 times a power of ten that is no smaller.
 * @param {number} size Above 0.
 */
export function niceStep(size) {
  const power = 10 ** Math.floor(Math.log10(size));
  return power * ([1, 2, 5].find((multiple) => multiple * power >= size) ?? 10);
}

/**
 * A legend across the top of a chart, wrapped to its width.
 * @param {[string, SVGElement][]} entries Each a text and its mark, drawn around the origin.
 * @param {number} width
 */
export function legend(entries, width) {
  let [x, y] = [0, LEGEND_ROW / 2];
  const items = entries.map(([text, mark]) => {
    const length = 36 + widthOf(text);
    if (x > 0 && x + length > width) [x, y] = [0, y + LEGEND_ROW];
    const item = svg("g", { transform: `translate(${x + 8} ${y})` }, mark, label(text, [13, 0]));
    x += length;
    return item;
  });
  return { node: svg("g", {}, ...items), height: y + LEGEND_ROW / 2 };
}

/**
 * Groups a square's marks as one thing to point at, touch or focus. One square of a chart is in the tab order.
 * @param {State} state
 * @param {number} square
 * @param {string[]} facts
 * @param {Child[]} marks
 */
export function inspectable(state, square, facts, ...marks) {
  const description = words.monopoly.square.described({
    name: fullName(state, square),
    facts: facts.join(words.page.betweenFacts),
  });
  const tabindex = square === (state.inspected ?? 0) ? 0 : -1;
  return svg("g", { "data-square": square, role: "img", "aria-label": description, tabindex }, ...marks);
}
