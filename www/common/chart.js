// The parts that all charts share. They are styled by attributes alone, so that a saved chart needs no style sheet.
import { html, nothing, svg } from "./html.js";
import { widthOf } from "./measure.js";

/** @import { View } from "./html.js" */
/** @typedef {{ fill?: string, opacity?: number, stroke?: string, width?: number, dashes?: string, rx?: number, isBand?: boolean }} Paint */
/** @typedef {{ fill?: string, size?: number, weight?: number, transform?: string, squeezedTo?: number }} Lettering */

export const INK = "var(--ink)";
export const SOFT_INK = "var(--ink-soft)";
export const GRID = "var(--line)";
export const ACCENT = "var(--accent)";
export const SURFACE = "var(--surface)";

const FONT_SIZE = 11;
const LEGEND_ROW = 18;

/** @param {string} text Measured at a label's default size. */
export const labelWidth = (text) => widthOf(text, FONT_SIZE);

/** @param {View[]} marks Those that are `false` are left out. */
export const present = (marks) => marks.map((mark) => mark || nothing);

/**
 * The description is for screen readers.
 * @type {(description: string, width: number, height: number, ...marks: View[]) => View}
 */
export const chart = (description, width, height, ...marks) =>
  html`<svg class="chart" width=${width} height=${height} viewBox="0 0 ${width} ${height}" font-size=${FONT_SIZE}
    fill=${SOFT_INK} role="group" aria-label=${description}>${present(marks)}</svg>`;

/** @type {(transform: string, ...marks: View[]) => View} */
export const moved = (transform, ...marks) => svg`<g transform=${transform}>${present(marks)}</g>`;

/**
 * Text, centered vertically on `y`.
 * @type {(text: string, position: number[], anchor?: "start" | "middle" | "end", lettering?: Lettering) => View}
 */
export const label = (text, [x, y], anchor = "start", { fill, size, weight, transform, squeezedTo } = {}) =>
  svg`<text x=${x} y=${y} dy="0.35em" text-anchor=${anchor} fill=${fill ?? nothing} font-weight=${weight ?? nothing}
    transform=${transform ?? nothing} textLength=${squeezedTo ?? nothing}
    lengthAdjust=${squeezedTo ? "spacingAndGlyphs" : nothing} font-size=${size ?? nothing}>${text}</text>`;

/** @type {(path: string, paint: Paint) => View} */
export const shape = (path, { fill = "none", opacity, stroke, width, dashes }) =>
  svg`<path d=${path} fill=${fill} fill-opacity=${opacity ?? nothing} stroke=${stroke ?? nothing}
    stroke-width=${width ?? nothing} stroke-dasharray=${dashes ?? nothing} />`;

/** @type {(positions: number[][], stroke: string, paint?: Paint) => View} */
export const line = (positions, stroke, paint) =>
  shape(`M${positions.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`, { stroke, ...paint });

/** @type {(stroke: string, paint?: Paint) => View} A line's mark in a legend. */
export const lineKey = (stroke, paint) => shape("M-8 0H8", { stroke, ...paint });

/** @type {(from: number[], to: number[]) => View} */
export const gridLine = (from, to) => line([from, to], GRID);

/**
 * The rectangle between two opposite corners. With `isBand`, it is outlined while its group has the focus.
 * @type {(corner: number[], opposite: number[], paint: Paint) => View}
 */
export const box = ([x1, y1], [x2, y2], { fill, opacity, stroke, width, rx, isBand }) =>
  svg`<rect x=${Math.min(x1, x2)} y=${Math.min(y1, y2)} width=${Math.abs(x2 - x1)} height=${Math.abs(y2 - y1)}
    class=${isBand ? "band" : nothing} rx=${rx ?? nothing} fill=${fill ?? "none"} fill-opacity=${opacity ?? nothing}
    stroke=${stroke ?? nothing} stroke-width=${width ?? nothing} />`;

/** @type {(center: number[], radius: number, paint: Paint) => View} */
export const circle = ([x, y], radius, { fill, stroke, width }) =>
  svg`<circle cx=${x} cy=${y} r=${radius} fill=${fill} stroke=${stroke ?? nothing} stroke-width=${width ?? nothing} />`;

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
 * Rounds up to 1, 2 or 5 times a power of ten.
 * @param {number} size Above 0.
 */
export function niceStep(size) {
  const power = 10 ** Math.floor(Math.log10(size));
  return power * ([1, 2, 5].find((multiple) => multiple * power >= size) ?? 10);
}

/**
 * A legend across the top of a chart, wrapped to its width.
 * @param {[string, View][]} entries Each a text and its mark, drawn around the origin.
 * @param {number} width
 */
export function legend(entries, width) {
  let [x, y] = [0, LEGEND_ROW / 2];
  const items = entries.map(([text, mark]) => {
    const length = 36 + labelWidth(text);
    if (x > 0 && x + length > width) [x, y] = [0, y + LEGEND_ROW];
    const item = moved(`translate(${x + 8} ${y})`, mark, label(text, [13, 0]));
    x += length;
    return item;
  });
  return { items, height: y + LEGEND_ROW / 2 };
}
