// Brings in text. What cannot be read throws, and leaves the state as it was.
import { read_position } from "../engine.js";
import { commit, open } from "../model/history.js";

/** @import { Wording } from "../../locales/locale.js" */
/** @import { ReadPosition } from "../../pkg/chainlab.js" */
/** @import { Source, State } from "../model/state.js" */

/**
 * @param {ReadPosition} position
 * @returns {Wording}
 */
const whatWasRead =
  ({ format, queue, goal }) =>
  ({ puyo: { open, formats } }) => {
    const sentence = queue.length ? (goal ? open.readPuzzle : open.readQueue) : goal ? open.readGoal : open.readField;
    return sentence({ format: formats[format], steps: queue.length });
  };

/**
 * @param {State} state
 * @param {string} text A grid, or any link that the engine reads.
 * @param {Source} [source]
 */
export function openText(state, text, source = "user") {
  const position = read_position(text);
  open(state, position, source);
  state.message = { wording: whatWasRead(position) };
}

/**
 * A grid typed in the Text box edits the field, and a link there opens.
 * @param {State} state
 * @param {string} text
 * @param {object} gesture
 */
export function typeField(state, text, gesture) {
  const { format, rows } = read_position(text);
  if (format === "text") commit(state, { rows }, gesture);
  else openText(state, text);
}

/**
 * Whether this text is a grid that gives these rows.
 * @param {string} text
 * @param {string[]} rows
 */
export function standsFor(text, rows) {
  try {
    const read = read_position(text);
    return read.format === "text" && String(read.rows) === String(rows);
  } catch {
    return false;
  }
}
