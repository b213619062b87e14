// Brings in text. What cannot be read throws, and leaves the state as it was.
import { unlessRefused } from "../../common/refusal.js";
import { read_position } from "../engine.js";
import { countPuyo, EMPTY, WIDTH } from "../model/rows.js";
import { commit, open, replace } from "../model/undo.js";
import { readLink, unspoiled } from "./link.js";

/** @import { Document } from "../../common/keeping/document.js" */
/** @import { State } from "../model/state.js" */

/**
 * @param {State} state
 * @param {string} text A grid, or any link that the engine reads.
 * @param {Document} [document]
 */
export function openText(state, text, document) {
  const { format, ...contents } = unspoiled(readLink(text));
  const { queue, goal } = contents;
  open(state, { ...contents, document });
  state.message = {
    wording({ puyo: { open, formats } }) {
      const sentence = queue.length ? (goal ? open.readPuzzle : open.readQueue) : goal ? open.readGoal : open.readField;
      return sentence({ format: formats[format], steps: queue.length });
    },
  };
}

/**
 * A grid typed in the Text box edits the field, and a link there opens.
 * @param {State} state
 * @param {string} text
 * @param {object} gesture
 */
export function typeField(state, text, gesture) {
  const { format, rows } = read_position(text);
  if (format !== "text") return openText(state, text);
  const [before, after] = [state.work.rows, rows].map((rows) => [...rows.join("")]);
  const lost = before.filter((letter, cell) => letter !== EMPTY && letter !== after[cell]).length;
  const change = lost > 1 && lost >= Math.min(WIDTH, countPuyo(state.work.rows) / 2) ? replace : commit;
  change(state, { rows }, gesture);
}

/**
 * Whether this text is a grid that gives these rows.
 * @param {string} text
 * @param {string[]} rows
 */
export function standsFor(text, rows) {
  const read = unlessRefused(() => read_position(text));
  return read?.format === "text" && String(read.rows) === String(rows);
}
