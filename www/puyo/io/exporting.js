import { write_position } from "../engine.js";
import { positionOf } from "../model/state.js";
import { writeLink } from "./link.js";

/** @import { Format } from "../../pkg/chainlab.js" */
/** @import { Contents } from "../model/state.js" */

/**
 * Text to hand on; our own link is a fragment. Throws if the format would lose some of the position.
 * @param {Contents} shared
 * @param {Format} format
 */
export function writeShared(shared, format) {
  if (format !== "chainlab") return write_position(positionOf(shared), format);
  const { content, view } = writeLink(shared);
  return content + view;
}
