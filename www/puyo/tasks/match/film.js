// What is on screen. The document is always at the player's next turn, and the screen follows it there tick by tick.

import { defineSlice } from "../../../common/slice.js";
import { GLOW } from "../../board/motion.js";
import { facts } from "../../core/analysis.js";
import { isAtEnd, momentAt, momentOf } from "./line.js";

/** @import { Moment, SideShown } from "../../../pkg/puyo.js" */
/** @import { Scene } from "../../core/scene.js" */
/** @import { State } from "./record.js" */

/** While the match waits for the player, only the ticks in which something moves take time. */
const WAITING_MILLISECONDS = 380;

/** The tick that is under way, if any, when it began, and how far it has come. */
export const film = defineSlice(
  () => ({ frame: /** @type {{ tick: number, since: number } | undefined} */ (undefined), progress: 0 }),
  (/** @type {State} */ state) => state.doc.id,
);

/** The match whose clock was started. Opening a sheet stops it. */
export const stopwatch = defineSlice(
  () => ({ started: "" }),
  (/** @type {State} */ state) => state.sheet,
);

/** @param {State["doc"]} doc An earlier move of a timed match waits, as any other does. */
export const hasClock = (doc) => doc.isTimed && isAtEnd(doc);

/** @param {State} state */
export const isRunning = (state) => hasClock(state.doc) && stopwatch.of(state).started === state.doc.id;

/** @param {State} state */
export const tickMilliseconds = (state) => (isRunning(state) ? facts().tick_milliseconds : WAITING_MILLISECONDS);

/** @type {(state: State) => Moment} */
export function shownMoment(state) {
  const [{ frame }, latest] = [film.of(state), momentOf(state.doc)];
  return frame && frame.tick < latest.tick ? momentAt(state.doc, frame.tick) : latest;
}

/** @param {SideShown} side */
export const isStill = ({ popped, falls }) => popped.length + falls.length === 0;

/** @param {State} state */
export const outcomeShown = (state) => (film.of(state).frame ? "playing" : momentOf(state.doc).outcome);

/**
 * Whether the player's field is on screen as it will be at the next turn, as far as is known. The pair shows then.
 * @param {State} state
 */
export function isFieldReady(state) {
  const [shown, latest] = [shownMoment(state), momentOf(state.doc)].map(({ sides }) => sides[0]);
  return !sceneOfSide(state, 0).motion && !shown.is_firing && String(shown.rows) === String(latest.rows);
}

/** @type {(state: State, side: 0 | 1) => Scene} */
export function sceneOfSide(state, side) {
  const [{ frame, progress }, shown] = [film.of(state), shownMoment(state).sides[side]];
  const { from, popped, falls, rows } = shown;
  // While the match waits, the opponent's link stays about to burst. After the burst, puyo would hang in the air.
  if (side === 1 && popped.length > 0 && !isRunning(state) && shownMoment(state) === momentOf(state.doc))
    return { rows: from, motion: { popped, falls, progress: frame ? Math.min(progress, GLOW) : GLOW } };
  return frame && progress < 1 && !isStill(shown) ? { rows: from, motion: { popped, falls, progress } } : { rows };
}
