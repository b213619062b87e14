// Mouse, touch and pen on the field.
import { aimOf } from "../model/analysis.js";
import { editCell, rewindToEdit } from "../model/editing.js";
import { drop, steer, turnPair } from "../model/playing.js";
import { EMPTY, HEIGHT, WIDTH } from "../model/rows.js";

/** @import { Store } from "../model/store.js" */
/** @typedef {{ x: number, y: number }} Spot A cell's column and row from the top left; it may be off the field. */
/** @typedef {{ enter: (spot: Spot) => void, release?: () => void }} Drag */

/** @param {Spot} spot */
const isOnField = ({ x, y }) => x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;

/**
 * The spots after `from` up to `to`, so that a quick drag leaves no gaps.
 * @param {Spot} from
 * @param {Spot} to
 */
function spotsBetween(from, to) {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length }, (_, index) => ({
    x: Math.round(from.x + ((to.x - from.x) * (index + 1)) / length),
    y: Math.round(from.y + ((to.y - from.y) * (index + 1)) / length),
  }));
}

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
    enter({ x, y }) {
      // Inserting and deleting move the column under the pointer, so a drag does each column once.
      if (tool !== "paint" && columnsDone.has(x)) return;
      columnsDone.add(x);
      update(editCell, { cell: y * WIDTH + x, tool, letter, gesture: columnsDone });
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
    enter({ x }) {
      const { column } = aimOf(state);
      update(steer, { column: x + 1 });
      hasMoved ||= aimOf(state).column !== column;
    },
    release: () => hasMoved || update(drop),
  };
}

/**
 * @param {Store} store
 * @param {HTMLElement} field
 */
export function listenToPointer(store, field) {
  /** @type {(Drag & { pointerId: number, spot: Spot }) | undefined} */
  let drag;

  /** @param {PointerEvent} event */
  function spotOf({ clientX, clientY }) {
    const { left, top, width, height } = field.getBoundingClientRect();
    return { x: Math.floor(((clientX - left) / width) * WIDTH), y: Math.floor(((clientY - top) / height) * HEIGHT) };
  }

  field.addEventListener("contextmenu", (event) => event.preventDefault());
  field.addEventListener("pointerdown", (event) => {
    const spot = spotOf(event);
    if (!event.isPrimary || event.button === 1 || !isOnField(spot)) return;
    // Any other button is the right one, or a pen's eraser.
    const started = (store.state.work.mode === "edit" ? startEditing : startAiming)(store, event.button !== 0);
    drag = started && { ...started, pointerId: event.pointerId, spot };
    field.setPointerCapture(event.pointerId);
    drag?.enter(spot);
  });
  field.addEventListener("pointermove", (event) => {
    if (drag?.pointerId !== event.pointerId) return;
    const spot = spotOf(event);
    for (const passed of spotsBetween(drag.spot, spot).filter(isOnField)) drag.enter(passed);
    drag.spot = spot;
  });
  field.addEventListener("pointerup", (event) => {
    if (drag?.pointerId !== event.pointerId) return;
    if (isOnField(spotOf(event))) drag.release?.();
    drag = undefined;
  });
  field.addEventListener("pointercancel", () => {
    drag = undefined;
  });
}
