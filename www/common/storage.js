import { rememberLast } from "./remember.js";

/**
 * Reads and writes JSON under keys with a prefix. It never throws, even if storage is blocked, full or damaged.
 * @param {() => Storage} storage A function, because merely reading `localStorage` throws where it is blocked.
 * @param {string} prefix
 */
export function jsonStorage(storage, prefix) {
  /** @type {<Result>(use: (storage: Storage) => Result) => Result | undefined} */
  function unlessFailing(use) {
    try {
      return use(storage());
    } catch {
      return undefined;
    }
  }

  return {
    ids: () =>
      (unlessFailing(Object.keys) ?? []).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])),
    /** @param {string} id */
    text: (id) => unlessFailing((storage) => storage.getItem(prefix + id)),
    /** @type {(id: string) => Record<string, unknown>} */
    read: (id) => Object(unlessFailing((storage) => JSON.parse(storage.getItem(prefix + id) ?? ""))),
    /** @type {(id: string, record: object) => boolean} Tells whether the browser kept it. */
    write: (id, record) =>
      unlessFailing((storage) => storage.setItem(prefix + id, JSON.stringify(record)) ?? true) ?? false,
    /** @param {string} id */
    remove: (id) => unlessFailing((storage) => storage.removeItem(prefix + id)),
  };
}

/** @typedef {ReturnType<typeof jsonStorage>} JsonStorage */

/** Asks the browser, once, not to clear the storage. Firefox asks the user, so call it only when work is at stake. */
export const askToKeepStorage = rememberLast(() => globalThis.navigator?.storage?.persist().catch(() => false));

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 10);
