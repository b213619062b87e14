// A part is state that one feature owns. Only code that imports the part can read it.
import { wordingOf } from "./refusal.js";

/** @import { Wording } from "../locales/locale.js" */
/** @import { Store } from "./store.js" */
/** @typedef {{ parts: Map<object, { subject: unknown, values: object }> }} HasParts */

/**
 * @template State, Values
 * @typedef {object} Part
 * @property {(state: State) => Values & { error?: Wording }} of
 * @property {(state: State, changes: Partial<Values & { error?: Wording }>) => void} set
 * @property {(state: State) => void} reset
 * @property {(state: State) => unknown} subjectOf
 */

/**
 * What a control shows, and what to do when the user changes it.
 * @template Value
 * @typedef {{ value: Value, set: (value: Value) => void }} Binding
 */

/**
 * @template {HasParts} State
 * @template {object} Values
 * @param {(state: State) => Values} usual Gives the default values.
 * @param {(state: State) => unknown} [subjectOf] What the values are about. When it changes, the defaults return.
 * @returns {Part<State, Values>}
 */
export function definePart(usual, subjectOf = () => undefined) {
  const key = {};
  /** @param {State} state */
  function valuesSet(state) {
    const kept = state.parts.get(key);
    return kept && kept.subject === subjectOf(state) ? kept.values : {};
  }
  return {
    of: (state) => ({ ...usual(state), ...valuesSet(state) }),
    set: (state, changes) =>
      state.parts.set(key, { subject: subjectOf(state), values: { ...valuesSet(state), ...changes } }),
    reset: (state) => state.parts.delete(key),
    subjectOf,
  };
}

/**
 * Binds a control to one value of a part. Changing the value clears the part's error.
 * @template State, Values
 * @template {keyof Values} Key
 * @param {Store<State>} store
 * @param {Part<NoInfer<State>, Values>} part
 * @param {Key} key
 * @returns {Binding<Values[Key]>}
 */
export const bind = ({ state, update }, part, key) => ({
  value: part.of(state)[key],
  set: (value) => update(part.set, /** @type {never} */ ({ [key]: value, error: undefined })),
});

/**
 * Runs an action, which may be asynchronous, and stores its refusal as the part's error.
 * @template State, Values
 * @param {Store<State>} store
 * @param {Part<NoInfer<State>, Values>} part
 * @param {() => unknown} action
 */
export async function attempt({ update }, part, action) {
  /** @param {Wording} [error] */
  const note = (error) => update(part.set, /** @type {never} */ ({ error }));
  note();
  try {
    await action();
  } catch (error) {
    note(wordingOf(error));
  }
}
