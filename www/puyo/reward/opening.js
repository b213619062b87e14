// The first visit's chain plays once by itself, in silence. It is only drawn, and changes no state.
import { prefersLessMotion } from "../../common/dom.js";
import { GLOW } from "../board/motion.js";
import { MILLISECONDS } from "../core/playback.js";
import { sceneAt } from "../core/scene.js";
import { clearCounts, showCount } from "./count.js";

/** @import { Frame } from "../../pkg/puyo.js" */

/**
 * Any press or key ends it at once, and still does its usual work.
 * @param {{ well: Element, cover(scene?: import("../core/scene.js").Scene): void }} board
 * @param {Frame[]} frames
 * @param {() => boolean} isWanted
 */
export async function playOpening(board, frames, isWanted) {
  if (prefersLessMotion()) return;
  const playing = new AbortController();
  const { signal } = playing;
  signal.onabort = () => {
    board.cover();
    clearCounts(board.well);
  };
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => playing.abort(), { signal, capture: true });

  /** @type {(milliseconds: number, draw?: (progress: number) => void) => Promise<void>} */
  async function during(milliseconds, draw) {
    const start = await new Promise(requestAnimationFrame);
    let now = start;
    while (now - start < milliseconds && !signal.aborted) {
      if (isWanted()) draw?.((now - start) / milliseconds);
      else playing.abort();
      now = await new Promise(requestAnimationFrame);
    }
  }

  await during(MILLISECONDS.pause);
  for (const [index, frame] of frames.entries()) {
    let isCounted = frame.kind !== "pop";
    await during(MILLISECONDS[frame.kind], (progress) => {
      board.cover(sceneAt(frames, index - 1 + progress));
      if (!isCounted && progress >= GLOW) showCount(board.well, frame);
      isCounted ||= progress >= GLOW;
    });
  }
  await during(MILLISECONDS.pause, () => board.cover(sceneAt(frames, frames.length - 1)));
  playing.abort();
}
