// State that belongs to one feature. Only code that imports a part can read it, so nothing is added to the shared state.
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
 * @param {(state: State) => Values} usual The values that have not been set.
 * @param {(state: State) => unknown} [subjectOf] What the values are about. They hold only while it stays the same.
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
 * Changing the value takes the part's error away.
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
 * An action's refusal becomes the part's error, even one that comes later.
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
