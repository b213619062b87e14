import { chart, gridLine, INK, label, labelWidth } from "../../common/chart.js";
import { html } from "../../common/html.js";

/** @import { View } from "../../common/html.js" */

const ROW = 20;

/**
 * A table that scrolls by itself where it is wider than the screen. Each row starts with its heading.
 * @type {(caption: string, headings: View[], rows: View[][]) => View}
 */
export const scrollingTable = (caption, headings, rows) =>
  html`<div class="stack">
    <p class="hint">${caption}</p>
    <div class="scroller" role="group" tabindex="0" aria-label=${caption}><table>
      <thead><tr>${headings}</tr></thead>
      <tbody>${rows.map(
        ([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
      )}</tbody>
    </table></div>
  </div>`;

/** @param {string} title */
export const columnHeading = (title) => html`<th scope="col">${title}</th>`;

/**
 * Draws a table in SVG, for a saved picture. The first row holds the headings.
 * @type {(description: string, rows: string[][], width: number) => View}
 */
export function drawnTable(description, rows, width) {
  const left = Math.max(...rows.map(([name]) => labelWidth(name)));
  const step = (width - left) / (rows[0].length - 1);
  const lines = rows.map(([name, ...cells], row) => {
    const [y, lettering] = [(row + 0.5) * ROW, { fill: INK, weight: row === 0 ? 700 : undefined }];
    return [
      label(name, [0, y], "start", lettering),
      cells.map((cell, column) => label(cell, [left + (column + 1) * step, y], "end", lettering)),
      gridLine([0, y + ROW / 2], [width, y + ROW / 2]),
    ];
  });
  return chart(description, width, rows.length * ROW, ...lines);
}

/**
 * A table and its caption, as pieces of a saved picture. Without a `width`, it is as wide as the sheet allows.
 * @type {(caption: string, headings: readonly string[], rows: string[][], width?: number) => import("../core/question.js").Piece[]}
 */
export const savedTable = (caption, headings, rows, width) => [
  caption,
  (paper) => drawnTable(caption, [[...headings], ...rows], width ?? paper.width),
];
