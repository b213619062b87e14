// The chosen field enlarged, and its reading beside it, cell for cell.
import { make } from "../../common/dom.js";
import { guard, html } from "../../common/html.js";
import { words } from "../../common/language.js";
import { rememberLast } from "../../common/remember.js";
import { createBoard } from "../board/board.js";
import { COLORS, HEIGHT, WIDTH } from "../core/rows.js";
import { painting } from "../input/brush.js";
import { keyOf } from "../input/key-names.js";
import { palette } from "../widgets/palette.js";
import { describeCell, markings } from "../wording/field.js";
import { canvasOf } from "./frame-view.js";
import { ROWS } from "./outline.js";
import { correct } from "./proof.js";

/** @import { Area } from "../../pkg/puyo.js" */
/** @import { Tab } from "../core/task.js" */
/** @import { Proof } from "./proof.js" */

const CELL_PIXELS = 64;

const { otherKey, startDrag } = painting(correct);

const boardIn = rememberLast((/** @type {Tab} */ tab, /** @type {typeof words} */ { picture, page }) =>
  createBoard({
    label: picture.reading,
    markings: markings(),
    describeCell: ({ rows, pointed }, cell) =>
      [describeCell({ rows }, cell), ...(pointed?.includes(cell) ? [picture.unsureCell] : [])].join(page.betweenFacts),
    onFocus: (cursor) => cursor === tab.state.cursor || tab.set({ cursor }),
    startDrag: (isSecondary) => startDrag(tab, isSecondary),
  }),
);

/**
 * Includes the row above the outline, to line up with the hidden row.
 * @type {(picture: ImageData, area: Area) => HTMLCanvasElement}
 */
function enlarged(picture, { x, y, width, height }) {
  const canvas = make("canvas", { width: WIDTH * CELL_PIXELS, height: HEIGHT * CELL_PIXELS, "aria-hidden": "true" });
  const row = height / ROWS;
  canvas
    .getContext("2d")
    ?.drawImage(canvasOf(picture), x, y - row, width, height + row, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** @type {(tab: Tab, proof: Proof) => unknown} */
export function readingView(tab, { picture, sides, chosen }) {
  const { read, rows, unsure } = sides[chosen];
  const board = boardIn(tab, words);
  board.draw({ rows, pointed: unsure });
  board.moveCursor(tab.state.cursor);

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isOnField = /** @type {Element} */ (event.target).matches("[role=gridcell]");
    const change = otherKey({ key: keyOf(event), isOnField })?.change;
    if (!change || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    tab.update(change);
  }

  return html`<div class="puyo-comparison" @keydown=${onKey}>
    ${guard([read], () => enlarged(picture, read.area))}${board.element}${palette(tab, `${COLORS}O`)}
  </div>`;
}
