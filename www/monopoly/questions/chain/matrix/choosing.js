// Choosing an entry of the matrix: by pointer, by keys, or from menus.
import { labelled, menu } from "../../../../common/controls.js";
import { html, nothing } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { measured } from "../../../../common/measured.js";
import { shortName } from "../../../core/wording.js";
import { stateName } from "../board/wording.js";
import { chooseEntry, entryOf, matrixOf, pointing } from "./entries.js";
import { isTooWide, matrixPicture } from "./picture.js";

/** @import { Tab } from "../../../core/question.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * One listener finds the entry under the pointer, since the real board has too many for an element each.
 * @param {Tab} tab
 * @param {string} description Of the entry that is chosen.
 */
export function pointableMatrix(tab, description) {
  const { state, update } = tab;
  const size = matrixOf(state).states.length;
  const isInside = (/** @type {number} */ index) => index >= 0 && index < size;

  /** @param {MouseEvent & { currentTarget: Element }} event */
  function cellAt({ clientX, clientY, currentTarget }) {
    const cells = /** @type {Element} */ (currentTarget.querySelector("[data-cells]"));
    const { x, y, width, height } = cells.getBoundingClientRect();
    const [row, column] = [(clientY - y) / height, (clientX - x) / width].map((share) => Math.floor(share * size));
    return isInside(row) && isInside(column) ? { row, column } : undefined;
  }

  /** @param {PointerEvent & { currentTarget: Element }} event */
  function point(event) {
    const cell = event.type === "pointermove" && event.pointerType === "mouse" ? cellAt(event) : undefined;
    if (JSON.stringify(cell) !== JSON.stringify(pointing.of(state).cell)) update(pointing.set, { cell });
  }

  /** @param {MouseEvent & { currentTarget: Element }} event */
  function choose(event) {
    const cell = cellAt(event);
    if (!cell) return;
    update(chooseEntry, cell);
    /** @type {SVGElement} */ (event.currentTarget.querySelector("[data-entry]")).focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent & { target: Element }} event */
  function onKey(event) {
    if (!(event.key in ARROWS) || event.altKey) return;
    event.preventDefault();
    const [[down, across], now] = [ARROWS[event.key], entryOf(state)];
    const cell = { row: now.row + down, column: now.column + across };
    if (isInside(cell.row) && isInside(cell.column)) update(chooseEntry, cell);
    requestAnimationFrame(() => event.target.scrollIntoView({ block: "nearest", inline: "nearest" }));
  }

  const draw = (/** @type {number} */ width) =>
    html`<div class="scroller matrix" @pointermove=${point} @pointerleave=${point} @click=${choose} @keydown=${onKey}>
      ${matrixPicture({ ...state, width }, { ...entryOf(state), description })}
    </div>
    ${isTooWide({ ...state, width }) ? html`<p class="hint for-screen">${words.markov.matrix.scroll}</p>` : nothing}`;
  return measured(tab, "matrix", draw);
}

/**
 * Dots are too small to aim at with a finger, so these choose an entry by name.
 * @param {Tab} tab
 */
export function entryMenus({ state, update }) {
  const [{ edges }, entry] = [words.markov.matrix, entryOf(state)];
  // Full names are too long for a phone's menu.
  const names = matrixOf(state).states.map((each) =>
    stateName(state, each, `${each.square} ${shortName(state, each.square)}`),
  );
  /** @type {(caption: string, side: "row" | "column") => unknown} */
  const field = (caption, side) =>
    labelled(
      caption,
      menu([...names.entries()], { value: entry[side], set: (index) => update(chooseEntry, { [side]: index }) }),
    );
  return html`<div class="row for-screen">${field(edges.from, "row")}${field(edges.to, "column")}</div>`;
}
