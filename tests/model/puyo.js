// The Puyo tab's model, worked as a user would work it.
import { createStore } from "../../www/common/store.js";
import { startDrag } from "../../www/puyo/model/dragging.js";
import { changeFor } from "../../www/puyo/model/keys.js";
import { outcomeOf } from "../../www/puyo/model/outcome.js";
import { advance, isMoving } from "../../www/puyo/model/playback.js";
import { onFloor } from "../../www/puyo/model/rows.js";
import { sceneOf } from "../../www/puyo/model/stage.js";
import { createState } from "../../www/puyo/model/state.js";
import { open } from "../../www/puyo/model/undo.js";
import "./support.js";

export const STAIRS = ".GBYR. .RGBYR .RGBYR RRGBYR";
export const BAEKJOON = ".Y.... .YG... RRYG.. RRYGG.";

export const pairs = (text) => text.split(" ").map((pair) => ({ pair }));
export const rowsOf = (text) => onFloor(text ? text.split(" ") : []);
export const textOf = (rows) => rows.join(" ").replace(/^(\.{6} ?)+/, "");

/** Columns count from the left and rows from the floor, both from 1. */
export const cellAt = (column, row) => (13 - row) * 6 + column - 1;

export function puyoTab(field, more = {}) {
  const store = createStore(createState(), queueMicrotask);
  store.update(open, { rows: rowsOf(field), ...more });
  return handsOn(store);
}

export function handsOn(store) {
  const { state, update } = store;
  return {
    ...store,

    /** Keys such as `G`, `Shift+R` and `Ctrl+Z`, pressed on the field. */
    press(...keys) {
      for (const name of keys) {
        const press = { key: name.split("+").at(-1), isShifted: /Shift/.test(name), isCommand: /Ctrl/.test(name) };
        update(changeFor(state, { ...press, isOnField: true }));
      }
    },

    drag(cells, isSecondary = false) {
      const drag = startDrag(store, isSecondary);
      for (const [column, row] of cells) drag?.enter(cellAt(column, row));
      drag?.release?.();
    },

    /** Lets whatever is moving come to its end. */
    settle() {
      while (isMoving(state)) update(advance, 1000);
    },

    /** The field on show once nothing moves, without its empty top rows or the pair in hand. Ghosts are in lower case. */
    shown() {
      this.settle();
      const { rows, ghosts = [], held = [] } = sceneOf(state, state.time);
      const letters = [...rows.join("")].map((letter, cell) =>
        held.includes(cell) ? "." : ghosts.includes(cell) ? letter.toLowerCase() : letter,
      );
      return textOf(letters.join("").match(/.{6}/g));
    },

    outcome() {
      this.settle();
      return outcomeOf(state);
    },

    field: () => textOf(state.work.rows),
  };
}
