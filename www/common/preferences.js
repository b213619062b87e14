// Choices that belong to the reader, and not to any one piece of work. docs/storage.md lists them.
import { createShelf } from "./keeping/shelf.js";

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

/**
 * @param {string} name
 * @param {string | boolean} value
 */
export const savePreference = (name, value) => shelf.write(name, { version: VERSION, value });
