// The field as a picture to save.
import { make } from "../../common/dom.js";
import { EMPTY_ROW, HEIGHT, WIDTH } from "../core/rows.js";
import { drawCaption, drawScene } from "./field-art.js";

/** @import { Scene } from "../core/scene.js" */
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
 * The rows that can be cut off above a field, leaving it one to breathe.
 * @param {string[]} rows
 */
export function spareRows(rows) {
  const highest = rows.findIndex((row) => row !== EMPTY_ROW);
  return Math.max(0, Math.min((highest < 0 ? HEIGHT : highest) - 1, HEIGHT - LEAST_ROWS));
}

/**
 * @param {Scene} scene
 * @param {Framing} framing
 * @param {string} [caption] It takes one more row, below the field.
 */
export function drawPicture(scene, { markings, cellPixels, top, hasNumbers }, caption) {
  const picture = new OffscreenCanvas(WIDTH * cellPixels, (HEIGHT - top + (caption ? 1 : 0)) * cellPixels);
  const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (picture.getContext("2d"));
  drawScene(canvas, hasNumbers ? scene : { ...scene, fates: [], stalled: [] }, markings, top);
  if (caption) drawCaption(canvas, caption);
  return canvas;
}

/** @param {OffscreenCanvas} picture */
export function onPage(picture) {
  const canvas = make("canvas", { width: picture.width, height: picture.height });
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
  return canvas;
}
