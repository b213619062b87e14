// What the pointer and the keys paint with.
import { defineSlice } from "../../common/slice.js";
import { EMPTY, HEIGHT, LETTERS, OFFSETS, WIDTH, xOf, yOf } from "../core/rows.js";

/** @import { Direction } from "../../pkg/puyo.js" */
/** @import { State } from "../core/state.js" */
/** @import { TaskUi, Doc } from "../core/task.js" */

/**
 * Inserting lifts the stack to make room, and with the eraser it closes the gap.
 * @typedef {{ cell: number, letter: string, isInserting?: boolean, gesture?: object }} CellEdit
 */

/** @type {Record<string, Direction | undefined>} */
export const ARROWS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };

/** @type {Record<string, [right: number, down: number]>} */
const JUMPS = { Home: [-WIDTH, 0], End: [WIDTH, 0], PageUp: [0, -HEIGHT], PageDown: [0, HEIGHT] };

export const brush = defineSlice(() => ({ letter: "R", isInserting: false }));

/** @type {(state: State, letter: string) => void} */
export const chooseBrush = (state, letter) => brush.set(state, { letter });

/** @type {(state: State, offset: [right: number, down: number]) => void} */
function moveCursor(state, [right, down]) {
  const x = Math.max(0, Math.min(xOf(state.cursor) + right, WIDTH - 1));
  const y = Math.max(0, Math.min(yOf(state.cursor) + down, HEIGHT - 1));
  state.cursor = y * WIDTH + x;
}

/**
 * The keys and drags of a task in which cells are painted.
 * @template {Doc} Own
 * @param {(state: State<Own>, edit: CellEdit) => void} editCell
 * @returns {Required<Pick<TaskUi<Own>, "otherKey" | "startDrag">>}
 */
export function painting(editCell) {
  /** @type {(state: State<Own>, edit: Omit<CellEdit, "cell">, cell?: number) => void} */
  function apply(state, edit, cell = state.cursor) {
    state.cursor = cell;
    editCell(state, { ...edit, cell });
  }

  return {
    otherKey({ key, isShifted, isOnField }) {
      if (!isOnField) return LETTERS.includes(key) ? { change: (state) => chooseBrush(state, key) } : undefined;
      const direction = ARROWS[key];
      const offset = direction ? OFFSETS[direction] : JUMPS[key];
      if (offset) return { change: (state) => moveCursor(state, offset), repeats: true };
      if (key === " " || key === "Enter") return { change: (state) => apply(state, brush.of(state)) };
      const letter = key === "Delete" || key === "Backspace" ? EMPTY : key;
      return LETTERS.includes(letter)
        ? { change: (state) => apply(state, { letter, isInserting: isShifted }) }
        : undefined;
    },

    startDrag({ state, update }, isErasing) {
      const edit = { ...brush.of(state), ...(isErasing && { letter: EMPTY }) };
      const columnsDone = new Set();
      return {
        enter(cell) {
          // Inserting moves the column under the pointer, so a drag does each column once.
          if (edit.isInserting && columnsDone.has(xOf(cell))) return;
          columnsDone.add(xOf(cell));
          update(apply, { ...edit, gesture: columnsDone }, cell);
        },
      };
    },
  };
}
