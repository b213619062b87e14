// The user's settings, which apply to all documents. docs/storage.md lists them.
import { createShelf } from "./keeping/shelf.js";
import { definePart } from "./part.js";
import { rememberEach } from "./remember.js";

/** @import { HasParts } from "./part.js" */

const VERSION = 1;
const shelf = createShelf(() => localStorage, "chainlab.preference.");

/**
 * @param {string} name
 * @returns {unknown} Nothing, if it was never chosen.
 */
export function readPreference(name) {
  const { version, value } = shelf.read(name);
  return version === VERSION ? value : undefined;
}

/** @type {(name: string, value: unknown) => boolean} */
export const savePreference = (name, value) => shelf.write(name, { version: VERSION, value });

/**
 * The stored value is read only once, so that another browser tab cannot change it during a visit.
 * @template Value
 * @param {string} name
 * @param {(stored: unknown) => Value} read Gives the default if the stored value is missing or invalid.
 */
export function definePreference(name, read) {
  const part = definePart(rememberEach((/** @type {HasParts} */ _) => ({ value: read(readPreference(name)) })));
  return {
    /** @param {HasParts} state */
    of: (state) => part.of(state).value,
    /** @type {(state: HasParts, value: Value) => void} */
    choose(state, value) {
      part.set(state, { value });
      savePreference(name, value);
    },
  };
}

/** @type {(name: string, usual: boolean) => ReturnType<typeof definePreference<boolean>>} */
export const defineSwitch = (name, usual) =>
  definePreference(name, (stored) => (typeof stored === "boolean" ? stored : usual));
