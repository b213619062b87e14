import { rememberLast } from "./remember.js";

/**
 * @template State
 * @typedef {object} Store
 * @property {State} state
 * @property {<Rest extends unknown[]>(change: (state: State, ...rest: Rest) => unknown, ...rest: Rest) => void} update
 * @property {(changes: Partial<State>) => void} set
 * @property {<Values extends [unknown, ...unknown[]]>(
 *   pick: (state: State) => Values,
 *   draw: NoInfer<(...values: Values) => void>,
 * ) => void} watch Calls `draw` now, and on each frame on which a value that `pick` lists has changed.
 * @property {(listener: () => void) => void} subscribe Calls it after each change, since the page may close before a frame.
 * @property {() => AbortSignal} replaceViews Drops every watcher. Its signal fires when the next views take over.
 */

/**
 * Joins a tab's one state object to its views: changes go through `update`, and show on the next frame.
 * @template {object} State
 * @param {State} state
 * @param {(draw: () => void) => void} nextFrame
 * @returns {Store<State>}
 */
export function createStore(state, nextFrame) {
  /** @type {(() => void)[]} */
  const watchers = [];
  /** @type {(() => void)[]} */
  const listeners = [];
  let isFrameDue = false;
  let views = new AbortController();

  function redraw() {
    isFrameDue = false;
    for (const watcher of watchers) watcher();
  }

  /** @type {Store<State>["update"]} */
  function update(change, ...rest) {
    change(state, ...rest);
    for (const listener of listeners) listener();
    if (!isFrameDue) nextFrame(redraw);
    isFrameDue = true;
  }

  return {
    state,
    update,
    set: (changes) => update(() => Object.assign(state, changes)),
    watch(pick, draw) {
      const drawIfChanged = rememberLast(draw);
      const watcher = () => drawIfChanged(...pick(state));
      watchers.push(watcher);
      watcher();
    },
    subscribe: (listener) => listeners.push(listener),
    replaceViews() {
      views.abort();
      watchers.length = 0;
      views = new AbortController();
      return views.signal;
    },
  };
}
