// What a press on the field, and the drag that follows, do to the state.
import { aimOf } from "./analysis.js";
import { editCell, rewindToEdit } from "./editing.js";
import { drop, steer, turnPair } from "./playing.js";
import { EMPTY, xOf } from "./rows.js";

/** @import { Store } from "./state.js" */

/**
 * @typedef {object} Drag
 * @property {(cell: number) => void} enter Called for the cell pressed, and for each one passed over.
 * @property {() => void} [release] Called if the press ends where it began.
 */

/**
 * @param {Store} store
 * @param {boolean} isErasing
 * @returns {Drag | undefined}
 */
function startEditing({ state, update }, isErasing) {
  if (state.time > 0) {
    update(rewindToEdit);
    return undefined;
  }
  const tool = isErasing ? "paint" : state.tool;
  const letter = isErasing ? EMPTY : state.brush;
  const columnsDone = new Set();
  return {
    enter(cell) {
      // Inserting and deleting move the column under the pointer, so a drag does each column once.
      if (tool !== "paint" && columnsDone.has(xOf(cell))) return;
      columnsDone.add(xOf(cell));
      update(editCell, { cell, tool, letter, gesture: columnsDone });
    },
  };
}

/**
 * A press steers the pair to its column, and a tap on the column that it is already in drops it.
 * @param {Store} store
 * @param {boolean} isTurning
 * @returns {Drag | undefined}
 */
function startAiming({ state, update }, isTurning) {
  if (isTurning) {
    update(turnPair, 1);
    return undefined;
  }
  let hasMoved = false;
  return {
    enter(cell) {
      const { column } = aimOf(state);
      update(steer, { column: xOf(cell) + 1 });
      hasMoved ||= aimOf(state).column !== column;
    },
    release: () => hasMoved || update(drop),
  };
}

/**
 * @param {Store} store
 * @param {boolean} isSecondary With the right button, or a pen's eraser.
 */
export const startDrag = (store, isSecondary) =>
  (store.state.work.mode === "edit" ? startEditing : startAiming)(store, isSecondary);
