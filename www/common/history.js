// The documents that one of the page's tabs has shown. They outlast a reload, and no other browser tab can read them.

/**
 * A document as it was last on screen.
 * @template [Doc=unknown]
 * @typedef {object} Entry
 * @property {string} id The document's.
 * @property {string} url Its fragment.
 * @property {string} [page] Which of the document's pages is on screen, if Back should go between them.
 * @property {Record<string, unknown>} [extra] What no URL holds, such as a long run's counts.
 * @property {Doc} [doc] The document itself, until a reload.
 */

/**
 * @template [Doc=unknown]
 * @typedef {object} History
 * @property {(id: string | undefined) => Entry<Doc> | undefined} read
 * @property {() => string[]} ids The latest first.
 * @property {(entry: Entry<Doc>) => void} save Call it after every change. The same object again is ignored.
 * @property {() => Entry<Doc> | undefined} current The last that was saved since the page loaded.
 */

const VERSION = 2;
/** More than a browser's history holds. A document that is no longer here opens from its URL. */
const MAX_ENTRIES = 120;

/** @type {(storage: import("./storage.js").JsonStorage, tab: string, onChange: () => void) => History} */
export function createHistory(storage, tab, onChange) {
  const latest = storage.read(`latest.${tab}`);
  let ids = [latest.version === 1 ? latest.visit : latest.ids].flat().filter((id) => typeof id === "string");
  /** @type {Map<string, Entry>} */
  const entries = new Map();
  const current = () => entries.get(ids[0]);

  /** @type {(id: string) => Entry | undefined} */
  function readStored(id) {
    const { version, url, extra, content, view, document, memo } = storage.read(`at.${id}`);
    if (version === 1) return { id, url: `${content}${view}`, extra: { ...Object(document), ...Object(memo) } };
    return version === VERSION && typeof url === "string" ? { id, url, extra: Object(extra) } : undefined;
  }

  /** @param {Entry} entry */
  function save(entry) {
    const { id, url, extra } = entry;
    if (entry === current()) return;
    entries.set(id, entry);
    // If this fails, a stale record must go, or a reload would open it instead of the URL.
    if (!storage.write(`at.${id}`, { version: VERSION, url, extra })) storage.remove(`at.${id}`);
    if (id !== ids[0]) {
      ids = [id, ...ids.filter((other) => other !== id)];
      for (const old of ids.splice(MAX_ENTRIES)) {
        entries.delete(old);
        storage.remove(`at.${old}`);
      }
      storage.write(`latest.${tab}`, { version: VERSION, ids });
    }
    onChange();
  }

  return { read: (id) => (id ? (entries.get(id) ?? readStored(id)) : undefined), ids: () => ids, save, current };
}
