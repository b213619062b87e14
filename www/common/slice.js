// A slice is state that one feature owns. Only code that imports the slice can read it.
import { wordingOf } from "./refusal.js";

/** @import { Wording } from "../locales/locale.js" */
/** @import { Store } from "./store.js" */
/** @typedef {{ slices: Map<object, { setWith: unknown, values: object }> }} HasSlices */

/**
 * @template State, Values
 * @typedef {object} Slice
 * @property {(state: State) => Values & { error?: Wording }} of
 * @property {(state: State, changes: Partial<Values> | { error?: Wording }) => void} set
 * @property {(state: State) => void} reset
 * @property {(state: State) => unknown} resetsWith
 */

/**
 * What a control shows, and what to do when the user changes it.
 * @template Value
 * @typedef {{ value: Value, set: (value: Value) => void }} Binding
 */

/**
 * @template {HasSlices} State
 * @template {object} Values
 * @param {(state: State) => Values} defaults
 * @param {(state: State) => unknown} [resetsWith] Values apply only while this gives what it gave when they were set.
 * @returns {Slice<State, Values>}
 */
export function defineSlice(defaults, resetsWith = () => undefined) {
  const key = {};
  /** @param {State} state */
  function valuesSet(state) {
    const kept = state.slices.get(key);
    return kept && kept.setWith === resetsWith(state) ? kept.values : {};
  }
  return {
    of: (state) => ({ ...defaults(state), ...valuesSet(state) }),
    set: (state, changes) =>
      state.slices.set(key, { setWith: resetsWith(state), values: { ...valuesSet(state), ...changes } }),
    reset: (state) => state.slices.delete(key),
    resetsWith,
  };
}

/**
 * Binds a control to one value of a slice. Changing the value clears the slice's error.
 * @template State, Values
 * @template {keyof Values} Key
 * @param {Store<State>} store
 * @param {Slice<NoInfer<State>, Values>} slice
 * @param {Key} key
 * @returns {Binding<Values[Key]>}
 */
export const bind = ({ state, update }, slice, key) => ({
  value: slice.of(state)[key],
  set: (value) => update(slice.set, { [key]: value, error: undefined }),
});

/**
 * Runs a function, which may be asynchronous, and stores its refusal as the slice's error.
 * @type {<State, Values>(store: Store<State>, slice: Slice<NoInfer<State>, Values>, run: () => unknown) => Promise<void>}
 */
export async function catchRefusal({ update }, slice, run) {
  update(slice.set, { error: undefined });
  try {
    await run();
  } catch (error) {
    update(slice.set, { error: wordingOf(error) });
  }
}
