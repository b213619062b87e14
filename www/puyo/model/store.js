import { oncePerFrame } from "../../common/dom.js";
import { rememberLast } from "./analysis.js";
import { advance, isMoving } from "./playback.js";

/** @import { State } from "./state.js" */
/** @typedef {ReturnType<typeof createStore>} Store */

/**
 * Joins the state to its views: changes go through `update`, and show on the next frame.
 * @param {State} state
 * @param {() => void} onNewWork Called at once, since the page may close before another frame.
 */
export function createStore(state, onNewWork) {
  /** @type {(() => void)[]} */
  const watchers = [];
  /** @type {number | undefined} */
  let lastTick;

  const redraw = oncePerFrame(() => {
    const now = performance.now();
    if (isMoving(state)) update(advance, Math.min(now - (lastTick ?? now), 100));
    lastTick = isMoving(state) ? now : undefined;
    for (const watcher of watchers) watcher();
  });

  /**
   * @template {unknown[]} Rest
   * @param {(state: State, ...rest: Rest) => unknown} change
   * @param {Rest} rest
   */
  function update(change, ...rest) {
    const before = state.work;
    change(state, ...rest);
    if (state.work !== before) onNewWork();
    redraw();
  }

  /** @param {Partial<State>} changes */
  const set = (changes) => update(() => Object.assign(state, changes));

  /**
   * Calls `draw` now, and on each frame on which a value that `pick` lists has changed.
   * @template {[unknown, ...unknown[]]} Values
   * @param {(state: State) => Values} pick
   * @param {NoInfer<(...values: Values) => void>} draw
   */
  function watch(pick, draw) {
    const drawIfChanged = rememberLast(draw);
    const watcher = () => drawIfChanged(...pick(state));
    watchers.push(watcher);
    watcher();
  }

  return { state, update, set, watch };
}
