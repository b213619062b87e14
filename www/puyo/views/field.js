// Joins the board to the state.
import { isTyping } from "../../common/dom.js";
import { words } from "../../common/language.js";
import { createBoard } from "../board/board.js";
import { startDrag } from "../model/dragging.js";
import { advance, isMoving } from "../model/playback.js";
import { sceneInputs, sceneOf } from "../model/stage.js";
import { describeCell, markings } from "../wording/field.js";

/** @import { Store } from "../model/state.js" */

/** After a longer pause, such as a hidden tab's, playback goes on from where it was. */
const LONGEST_TICK_MILLISECONDS = 100;

/**
 * Advances playback on each frame for as long as anything moves.
 * @param {Store} store
 */
function animate({ state, update, watch }) {
  /** @type {number | undefined} */
  let lastTick;
  watch(
    () => [isMoving(state) && performance.now()],
    (now) => {
      if (now) update(advance, Math.min(now - (lastTick ?? now), LONGEST_TICK_MILLISECONDS));
      lastTick = now || undefined;
    },
  );
}

/** @param {Store} store */
export function fieldView(store) {
  const { state, set, watch } = store;
  const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const board = createBoard({
    label: words.puyo.field.label,
    markings: markings(),
    describeCell,
    onFocus: (cursor) => set({ cursor }),
    startDrag: (isSecondary) => startDrag(store, isSecondary),
  });
  animate(store);
  watch(
    () => [lessMotion.matches ? Math.ceil(state.time) : state.time, ...sceneInputs(state)],
    (time) => board.draw(sceneOf(state, time)),
  );
  watch(() => [state.cursor], board.moveCursor);
  // On a phone, many controls that change the field lie a screen below it.
  watch(
    ({ work }) => [work.rows, work.played, work.deal],
    () => {
      const control = document.activeElement;
      if (board.element.closest("[role=tabpanel]")?.contains(control) && !isTyping({ target: control })) board.show();
    },
  );
  return board;
}
