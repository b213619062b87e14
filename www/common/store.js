/**
 * @template State
 * @typedef {{
 *   state: State,
 *   update<Rest extends unknown[]>(change: (state: State, ...rest: Rest) => unknown, ...rest: Rest): void,
 *   set(changes: Partial<State>): void,
 *   subscribe(listener: () => void): void,
 * }} Store Listeners are called straight after each change.
 */

/**
 * Holds one state object. Every change goes through `update`.
 * @template {object} State
 * @param {State} state
 * @param {() => void} redraw Asks for the page to be drawn.
 * @returns {Store<State>}
 */
export function createStore(state, redraw) {
  const listeners = [redraw];

  /** @type {Store<State>["update"]} */
  function update(change, ...rest) {
    change(state, ...rest);
    for (const listener of listeners) listener();
  }

  return {
    state,
    update,
    set: (changes) => update(() => Object.assign(state, changes)),
    subscribe: (listener) => listeners.push(listener),
  };
}
