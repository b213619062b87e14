// The user's settings, which apply to all documents. docs/storage.md lists them.
import { rememberEach } from "./remember.js";
import { defineSlice } from "./slice.js";
import { jsonStorage } from "./storage.js";

/** @import { HasSlices } from "./slice.js" */

const VERSION = 1;
const storage = jsonStorage(() => localStorage, "chainlab.preference.");

/**
 * @param {string} name
 * @returns {unknown} Nothing, if it was never chosen.
 */
export function readPreference(name) {
  const { version, value } = storage.read(name);
  return version === VERSION ? value : undefined;
}

/** @type {(name: string, value: unknown) => boolean} */
export const savePreference = (name, value) => storage.write(name, { version: VERSION, value });

/**
 * The stored value is read only once, so that another browser tab cannot change it during a visit.
 * @template Value
 * @param {string} name
 * @param {(stored: unknown) => Value} read Gives the default if the stored value is missing or invalid.
 */
export function definePreference(name, read) {
  const slice = defineSlice(rememberEach((/** @type {HasSlices} */ _) => ({ value: read(readPreference(name)) })));
  return {
    /** @param {HasSlices} state */
    of: (state) => slice.of(state).value,
    /** @type {(state: HasSlices, value: Value) => void} */
    choose(state, value) {
      slice.set(state, { value });
      savePreference(name, value);
    },
  };
}

/** @type {(name: string, usual: boolean) => ReturnType<typeof definePreference<boolean>>} */
export const defineSwitch = (name, usual) =>
  definePreference(name, (stored) => (typeof stored === "boolean" ? stored : usual));
