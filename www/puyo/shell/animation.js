// Joins the board to the state. Between two frames of a chain only the board is drawn, and not the page.
import { words } from "../../common/language.js";
import { rememberLast } from "../../common/remember.js";
import { createBoard } from "../board/board.js";
import { advance } from "../core/moves.js";
import { durationOf, isMoving } from "../core/playback.js";
import { sceneOf } from "../core/scene.js";
import { uiOf } from "../core/state.js";
import { describeCell, markings } from "../wording/field.js";

/** After a longer pause, such as a hidden tab's, playback goes on from where it was. */
const LONGEST_TICK_MILLISECONDS = 100;

/**
 * @param {import("../../common/store.js").Store<import("../core/state.js").State>} store
 * @param {() => boolean} isShown Playback pauses while the tab is hidden.
 */
export function animateBoard(store, isShown) {
  const { state, set, update } = store;
  const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const boardIn = rememberLast((/** @type {typeof words} */ { puyo }) =>
    createBoard({
      label: puyo.field.label,
      markings: markings(),
      describeCell,
      onFocus: (cursor) => cursor === state.cursor || set({ cursor }),
      startDrag: (isSecondary) => uiOf(state)?.startDrag?.(store, isSecondary),
    }),
  );
  let motion = { of: state.playback, progress: 0 };
  let isTicking = false;

  const progress = () => (motion.of === state.playback ? motion.progress : 0);
  const paint = () => boardIn(words).draw(sceneOf(state, lessMotion.matches ? 1 : progress()));

  /** @type {(now: number, before?: number) => void} */
  function tick(now, before = now) {
    isTicking = isMoving(state) && isShown();
    if (!isTicking) return;
    const elapsed = Math.min(now - before, LONGEST_TICK_MILLISECONDS) * state.speed;
    motion = { of: state.playback, progress: progress() + elapsed / durationOf(state) };
    if (motion.progress >= 1) update(advance);
    paint();
    requestAnimationFrame((next) => tick(next, now));
  }

  return {
    focus: () => boardIn(words).focus(),
    paint,
    view() {
      paint();
      boardIn(words).moveCursor(state.cursor);
      if (!isTicking && isMoving(state)) requestAnimationFrame(tick);
      isTicking ||= isMoving(state);
      return boardIn(words).element;
    },
  };
}
