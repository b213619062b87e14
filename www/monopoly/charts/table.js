import { html } from "../../common/html.js";

/** @import { View } from "../../common/html.js" */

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
