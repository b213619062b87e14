/**
 * JSON under the keys that start with a prefix. Storage may be blocked or full and may hold anything, so nothing throws.
 * @param {() => Storage} storage Even naming a blocked one throws.
 * @param {string} prefix
 */
export function createShelf(storage, prefix) {
  /**
   * @template Result
   * @param {(storage: Storage) => Result} use
   */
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

/** @typedef {ReturnType<typeof createShelf>} Shelf */
