// Picture: a screenshot's reading, while the player checks and corrects it.
import { stillOf } from "../../core/analysis.js";

/** @import { Area, PicturedField } from "../../../pkg/puyo.js" */
/** @import { Doc, Task } from "../../core/task.js" */

/**
 * One field of the picture.
 * @typedef {object} Side
 * @property {Area} outline Where the player has put it.
 * @property {Area} readAt Where the outline was when `read` was read.
 * @property {PicturedField} read
 * @property {string[]} rows With the player's corrections.
 * @property {number[]} unsure The cells that are still to check.
 * @property {string} [draft] Its draft, while another side is chosen.
 */

/**
 * @typedef {Doc & { task: "picture", picture: ImageData, sides: Side[], chosen: number, hasFound: boolean, fieldHeight: number }} Reading
 */

/** @param {Reading} doc */
export const sideOf = ({ sides, chosen }) => sides[chosen];

/** @type {Task<Reading>} */
export const picture = {
  name: "picture",
  // Neither a URL nor a draft holds the picture, so both open its field in the editor.
  read: () => undefined,
  write: (doc) => ({ rows: sideOf(doc).rows, queue: [], parameters: {}, view: { task: "editor" } }),
  timeline: (doc) => stillOf(sideOf(doc).rows),
};
