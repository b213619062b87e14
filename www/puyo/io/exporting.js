import { pageLink } from "../../common/export.js";
import { write_position } from "../engine.js";

/** @import { Format, Position } from "../../pkg/chainlab.js" */

/**
 * Text to hand on. Throws if the format would lose some of the position.
 * @param {Position} position
 * @param {Format} format
 */
export function writeShared(position, format) {
  const text = write_position(position, format);
  return format === "chainlab" ? pageLink(text) : text;
}
