// The field: a canvas for the eye, under a grid of cells for the keyboard and for screen readers.

import { html } from "../../common/dom.js";
import { page_field_facts } from "../../pkg/chainlab.js";
import { drawScene } from "../board/field-art.js";
import { listenToPointer } from "../board/pointer.js";
import { sceneOf } from "../board/scene.js";
import { ghostTrigger } from "../model/analysis.js";
import { EMPTY, HEIGHT, letterAt, WIDTH, xOf, yOf } from "../model/rows.js";
import { CELL_NAMES } from "./words.js";

/** @import { Scene } from "../board/scene.js" */

/**
 * @param {Scene} scene
 * @param {number} cell
 * @param {number} deathCell
 */
function describeCell({ rows, fates, stalled, ghosts, held }, cell, deathCell) {
  const name = CELL_NAMES[held?.includes(cell) ? EMPTY : letterAt(rows, cell)];
  const parts = [
    ghosts?.includes(cell) ? `ghost ${name}` : name,
    fates?.[cell] && `pops in link ${fates[cell]}`,
    stalled?.includes(cell) && "left in a group of three",
    `column ${xOf(cell) + 1}`,
    `row ${HEIGHT - yOf(cell)}`,
    yOf(cell) === 0 && "hidden row",
    cell === deathCell && "death cell",
  ];
  return parts.filter(Boolean).join(", ");
}

/** @param {import("../model/store.js").Store} store */
export function fieldView(store) {
  const { state, set, watch } = store;
  const deathCell = page_field_facts().death_cell;
  const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const canvas = html("canvas", { "aria-hidden": "true" });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const cells = Array.from({ length: WIDTH * HEIGHT }, (_, cursor) =>
    html("div", { role: "gridcell", tabindex: -1, onfocus: () => set({ cursor }) }),
  );
  const rows = Array.from({ length: HEIGHT }, (_, y) =>
    html("div", { role: "row" }, ...cells.slice(y * WIDTH, (y + 1) * WIDTH)),
  );
  const grid = html("div", { role: "grid", "aria-label": "Field" }, ...rows);
  const columnNumbers = html(
    "div",
    { class: "puyo-columns", "aria-hidden": "true" },
    ...Array.from({ length: WIDTH }, (_, x) => html("span", {}, String(x + 1))),
  );

  const shownTime = () => (lessMotion.matches ? Math.ceil(state.time) : state.time);

  function draw() {
    const scene = sceneOf(state, shownTime());
    drawScene(context, scene);
    for (const [cell, element] of cells.entries()) {
      const label = describeCell(scene, cell, deathCell);
      if (element.getAttribute("aria-label") !== label) element.setAttribute("aria-label", label);
    }
  }

  new ResizeObserver(() => {
    const cellPixels = Math.ceil((grid.clientWidth * devicePixelRatio) / WIDTH);
    canvas.width = cellPixels * WIDTH;
    canvas.height = cellPixels * HEIGHT;
    draw();
  }).observe(grid);
  watch(() => [state.work, shownTime(), state.aim, ghostTrigger(state)], draw);
  watch(
    () => [state.cursor],
    (cursor) => {
      for (const [cell, element] of cells.entries()) element.tabIndex = cell === cursor ? 0 : -1;
      if (grid.contains(document.activeElement)) cells[cursor].focus();
    },
  );
  listenToPointer(store, grid);

  const element = html(
    "div",
    { class: "puyo-field" },
    html("div", { class: "puyo-well" }, canvas, grid),
    columnNumbers,
  );
  /** On a phone, many controls that change the field lie a screen below it. */
  const show = () => element.scrollIntoView({ block: "nearest" });

  function focus() {
    cells[state.cursor].focus({ preventScroll: true });
    show();
  }

  return { element, show, focus };
}
