// Joins the board to the state. Between two frames of a chain only the board is drawn, and not the page.
import { prefersLessMotion } from "../../common/dom.js";
import { words } from "../../common/language.js";
import { rememberLast } from "../../common/remember.js";
import { createBoard } from "../board/board.js";
import { GLOW } from "../board/motion.js";
import { advance } from "../core/moves.js";
import { durationOf, isMoving, timelineOf } from "../core/playback.js";
import { sceneOf } from "../core/scene.js";
import { uiOf } from "../core/state.js";
import { lastDrop } from "../core/steering.js";
import { showCount } from "../reward/count.js";
import { playOpening } from "../reward/opening.js";
import { prepareSound, soundLanding, soundLink } from "../reward/sound.js";
import { describeCell, markings } from "../wording/field.js";

/** After a longer pause, such as a hidden tab's, playback goes on from where it was. */
const LONGEST_TICK_MILLISECONDS = 100;
/** A step is in motion from its first picture. */
const JUST_BEGUN = 0.001;
const LANDING_MILLISECONDS = 260;

/**
 * @param {import("../../common/store.js").Store<import("../core/state.js").State>} store
 * @param {() => boolean} isShown Playback pauses while the tab is hidden.
 */
export function animateBoard(store, isShown) {
  const { state, set, update } = store;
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
  let landing = { cells: /** @type {number[]} */ ([]), progress: 1 };
  let isTicking = false;
  prepareSound(store, isShown);

  const progress = () => (motion.of === state.playback ? motion.progress : 0);
  const needsTicks = () => isMoving(state) || landing.progress < 1;

  function paint() {
    const scene = sceneOf(state, prefersLessMotion() ? 1 : Math.max(progress(), JUST_BEGUN));
    boardIn(words).draw(landing.progress < 1 ? { ...scene, landing } : scene);
  }

  /** @param {Parameters<typeof showCount>[1]} pop */
  function reward(pop) {
    showCount(boardIn(words).well, pop);
    soundLink(state, pop.link);
  }

  /** @param {number} elapsed */
  function movePlayback(elapsed) {
    const [{ frame, until }, before] = [state.playback, progress()];
    motion = { of: state.playback, progress: before + (elapsed * state.speed) / durationOf(state) };
    // With less motion, the puyo are gone as soon as their link begins.
    const [shown, burst] = [timelineOf(state).frames[frame], prefersLessMotion() ? 0 : GLOW];
    if (until !== undefined && shown.kind === "pop" && before <= burst && motion.progress > burst) reward(shown);
    if (motion.progress >= 1) update(advance);
  }

  /** @type {(now: number, before?: number) => void} */
  function tick(now, before = now) {
    isTicking = needsTicks() && isShown();
    if (!isTicking) return;
    const elapsed = Math.min(now - before, LONGEST_TICK_MILLISECONDS);
    landing.progress += elapsed / LANDING_MILLISECONDS;
    if (isMoving(state)) movePlayback(elapsed);
    paint();
    requestAnimationFrame((next) => tick(next, now));
  }

  return {
    focus: () => boardIn(words).focus(),
    paint,
    reward,
    showOff() {
      const { doc } = state;
      playOpening(boardIn(words), timelineOf(state).frames, () => state.doc === doc && isShown());
    },
    view() {
      const { cells } = lastDrop.of(state);
      if (cells && cells !== landing.cells) {
        landing = { cells, progress: prefersLessMotion() ? 1 : 0 };
        soundLanding(state);
      }
      paint();
      boardIn(words).moveCursor(state.cursor);
      if (!isTicking && needsTicks()) requestAnimationFrame(tick);
      isTicking ||= needsTicks();
      return boardIn(words).element;
    },
  };
}
