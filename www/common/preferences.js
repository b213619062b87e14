// Choices that belong to the reader, and not to any one piece of work. docs/storage.md lists them.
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
 * It is read once, so another browser tab does not change it midway.
 * @template Value
 * @param {string} name
 * @param {(stored: unknown) => Value} read Gives the usual value for what makes no sense.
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
