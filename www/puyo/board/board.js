// The field on screen: a canvas, under an invisible grid of cells for the keyboard and for screen readers.
import { make } from "../../common/dom.js";
import { HEIGHT, WIDTH } from "../core/rows.js";
import { createPainter } from "./painter.js";
import { createPeek } from "./peek.js";
import { listenToPointer } from "./pointer.js";

/** @import { Drag } from "../core/steering.js" */
/** @import { Scene } from "../core/scene.js" */
/** @import { Markings } from "./field-art.js" */

/**
 * @param {object} config
 * @param {string} config.label
 * @param {Markings} config.markings
 * @param {(scene: Scene, cell: number) => string} config.describeCell
 * @param {(cell: number) => void} config.onFocus
 * @param {(isSecondary: boolean) => Drag | undefined} config.startDrag
 */
export function createBoard({ label, markings, describeCell, onFocus, startDrag }) {
  const canvas = make("canvas", { "aria-hidden": "true", width: WIDTH, height: HEIGHT });
  const paintScene = createPainter(canvas, markings);
  const cells = Array.from({ length: WIDTH * HEIGHT }, (_, cell) =>
    make("div", { role: "gridcell", tabindex: cell === 0 ? 0 : -1, onfocus: () => onFocus(cell) }),
  );
  const rows = Array.from({ length: HEIGHT }, (_, y) =>
    make("div", { role: "row" }, ...cells.slice(y * WIDTH, (y + 1) * WIDTH)),
  );
  const grid = make("div", { role: "grid", "aria-label": label }, ...rows);
  const columnNumbers = make(
    "div",
    { class: "puyo-columns", "aria-hidden": "true" },
    ...Array.from({ length: WIDTH }, (_, x) => make("span", {}, String(x + 1))),
  );
  const well = make("div", { class: "puyo-well" }, canvas, grid);
  const element = make("div", { class: "puyo-field" }, well, columnNumbers);
  /** @type {{ scene?: Scene, cover?: Scene }} */
  const shown = {};
  let cursor = 0;

  function paint() {
    const scene = shown.cover ?? shown.scene;
    return scene && paintScene(scene);
  }

  new ResizeObserver(() => {
    const cellPixels = Math.ceil((grid.clientWidth * devicePixelRatio) / WIDTH);
    // The field is hidden. A canvas with no size could not be copied by the peek.
    if (cellPixels === 0 || canvas.width === cellPixels * WIDTH) return;
    canvas.width = cellPixels * WIDTH;
    canvas.height = cellPixels * HEIGHT;
    paint();
  }).observe(grid);
  listenToPointer(grid, startDrag);

  const peek = createPeek(canvas, element);

  /** @param {Scene} scene */
  function describe(scene) {
    for (const [cell, box] of cells.entries()) {
      const description = describeCell(scene, cell);
      if (box.getAttribute("aria-label") !== description) box.setAttribute("aria-label", description);
    }
  }

  /** Scrolls to the cell for a keyboard user, but never under a finger or a mouse. */
  function focus() {
    cells[cursor].focus({ preventScroll: true });
    if (cells[cursor].matches(":focus-visible")) cells[cursor].scrollIntoView({ block: "nearest" });
  }

  return {
    element,
    well,
    /** @param {Scene} scene */
    draw(scene) {
      shown.scene = scene;
      const isNew = paint();
      well.toggleAttribute("data-steering", Boolean(scene.lanes));
      if (isNew || scene.motion) peek.showIfAway();
      // A screen reader has no use for the middle of a pop or a fall.
      if (isNew && !scene.motion) describe(scene);
    },
    /** @param {Scene} [scene] It is seen in place of the true scene, until this is called with nothing. */
    cover(scene) {
      shown.cover = scene;
      paint();
      if (!scene && shown.scene) describe(shown.scene);
    },
    /**
     * Makes this the cell that Tab reaches.
     * @param {number} cell
     */
    moveCursor(cell) {
      if (cell === cursor) return;
      cells[cursor].tabIndex = -1;
      cursor = cell;
      cells[cursor].tabIndex = 0;
      if (grid.contains(document.activeElement)) focus();
    },
    /** For a control that is done with, such as Deal. If that lay far down the page, the page returns to the field. */
    focus() {
      if (peek.isAway()) scrollTo(0, 0);
      focus();
    },
  };
}
