// The field as a picture to save.
import { make } from "../../common/dom.js";
import { EMPTY_ROW, HEIGHT, WIDTH } from "../core/rows.js";
import { drawScene } from "./field-art.js";
import { footerOf } from "./footer-art.js";

/** @import { Picture } from "../core/task.js" */
/** @import { Markings } from "./field-art.js" */

/**
 * @typedef {object} Framing
 * @property {Markings} markings
 * @property {number} cellPixels
 * @property {number} top How many rows are cut off above.
 * @property {boolean} hasNumbers
 */

const LEAST_ROWS = 3;

/**
 * How many empty rows can be cut off above a field. One is left as a margin.
 * @param {string[]} rows
 */
export function spareRows(rows) {
  const highest = rows.findIndex((row) => row !== EMPTY_ROW);
  return Math.max(0, Math.min((highest < 0 ? HEIGHT : highest) - 1, HEIGHT - LEAST_ROWS));
}

/** @type {(picture: Picture, framing: Framing) => OffscreenCanvasRenderingContext2D} */
export function drawPicture({ scene, ...below }, { markings, cellPixels, top, hasNumbers }) {
  const footer = footerOf(below);
  const picture = new OffscreenCanvas(WIDTH * cellPixels, Math.floor((HEIGHT - top + footer.rows) * cellPixels));
  const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (picture.getContext("2d"));
  drawScene(canvas, hasNumbers ? scene : { ...scene, fates: [], stalled: [] }, markings, top);
  footer.draw(canvas);
  return canvas;
}

/** @param {OffscreenCanvas} picture */
export function onPage(picture) {
  const canvas = make("canvas", { width: picture.width, height: picture.height });
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
  return canvas;
}
