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

/** @type {(name: string, value: string | boolean) => boolean} */
export const savePreference = (name, value) => shelf.write(name, { version: VERSION, value });

/**
 * A preference that is on or off. It is read once, so another browser tab does not change it midway.
 * @param {string} name
 * @param {boolean} usual
 */
export function defineSwitch(name, usual) {
  const part = definePart(
    rememberEach((/** @type {HasParts} */ _) => {
      const value = readPreference(name);
      return { isOn: typeof value === "boolean" ? value : usual };
    }),
  );
  return {
    /** @param {HasParts} state */
    isOn: (state) => part.of(state).isOn,
    /** @type {(state: HasParts, isOn: boolean) => void} */
    turn(state, isOn) {
      part.set(state, { isOn });
      savePreference(name, isOn);
    },
  };
}
