// Changes to the field.
import { page_mirror, page_swap_colors, read_position } from "../../../pkg/puyo.js";
import { changesNothing, edit } from "../../core/doc.js";
import { withoutMoves } from "../../core/painted.js";
import { seek } from "../../core/playback.js";
import { countPuyo, EMPTY, insert, OFFSETS, onFloor, paint, remove, shift, WIDTH, xOf } from "../../core/rows.js";
import { isPlaced } from "../../core/tree.js";
import { openText } from "../../exchange/url.js";

/** @import { Direction, Position } from "../../../pkg/puyo.js" */
/** @import { CellEdit } from "../../input/brush.js" */
/** @import { Field } from "./task.js" */
/** @typedef {import("../../core/state.js").State<Field>} State */

/**
 * Edits the field. Moves that were played on the old field are dropped, so the edit goes on in a new draft.
 * @param {State} state
 * @param {Partial<Field>} changes
 * @param {{ gesture?: object, discardsMuch?: boolean }} [how]
 */
export function editField(state, changes, { gesture, discardsMuch } = {}) {
  const { doc } = state;
  if (!changes.queue && String(changes.rows) === String(doc.rows)) return;
  const all = { ...withoutMoves(doc), ...changes };
  const hasMoves = Boolean(doc.waiting.answer) || doc.queue.some(isPlaced);
  if (!changesNothing(state, all)) edit(state, all, { gesture, discardsMuch: discardsMuch || hasMoves });
}

/**
 * During playback the puyo on screen are not where they were painted, so a click only goes back to the start.
 * @param {State} state
 */
export function rewind(state) {
  seek(state, 0);
  state.message = { wording: (words) => words.puyo.messages.rewound };
}

/** @type {(state: State, edit: CellEdit) => void} */
export function editCell(state, { cell, letter, isInserting, gesture }) {
  if (state.playback.frame > 0) return rewind(state);
  const change = !isInserting ? paint : letter === EMPTY ? remove : insert;
  const rows = change(state.doc.rows, cell, letter);
  if (rows) editField(state, { rows }, { gesture });
  else state.message = { wording: (words) => words.puyo.messages.columnFull({ column: xOf(cell) + 1 }), isError: true };
}

/** @type {(state: State, direction: Direction) => void} */
export function shiftField(state, direction) {
  const rows = shift(state.doc.rows, ...OFFSETS[direction]);
  const lost = countPuyo(state.doc.rows) - countPuyo(rows);
  editField(state, { rows });
  if (lost > 0) state.message = { wording: (words) => words.puyo.messages.shiftedOff({ lost }) };
}

/**
 * Mirrors or recolors the field, and the queue and the goal with it.
 * @type {(state: State, change: (position: Position) => Position, more?: Partial<Field>) => void}
 */
function transform(state, change, more) {
  const { rows, goal } = state.doc;
  editField(state, { ...change({ rows, goal, queue: withoutMoves(state.doc).queue }), ...more });
}

/** @param {State} state */
export const mirrorField = (state) => transform(state, page_mirror);

/** @type {(state: State, one: string, other: string) => void} */
export function swapColors(state, one, other) {
  const { offer } = state.doc.waiting;
  if (one !== other) transform(state, (position) => page_swap_colors(position, one, other), { waiting: { offer } });
}

/** @param {State} state */
export const clearAll = (state) =>
  editField(state, { rows: onFloor([]), queue: [], goal: undefined, waiting: {} }, { discardsMuch: true });

/**
 * Typed grid text edits the field, and a URL opens. Throws if the text cannot be read.
 * @type {(state: State, text: string, gesture: object) => void}
 */
export function typeField(state, text, gesture) {
  const { format, rows } = read_position(text);
  if (format !== "text") return openText(state, text);
  const [before, after] = [state.doc.rows, rows].map((rows) => [...rows.join("")]);
  const lost = before.filter((letter, cell) => letter !== EMPTY && letter !== after[cell]).length;
  editField(
    state,
    { rows },
    { gesture, discardsMuch: lost > 1 && lost >= Math.min(WIDTH, countPuyo(state.doc.rows) / 2) },
  );
}

/** @param {string} text */
export const isGrid = (text) => read_position(text).format === "text";
