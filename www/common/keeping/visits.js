// A visit records what a history entry shows. Visits survive a reload, and no other browser tab can read them.

/** @import { Snapshot } from "./document.js" */
/** @import { Shelf } from "./shelf.js" */

const VERSION = 1;
/** More than a browser's history holds. An entry whose visit is gone opens from its URL. */
const MAX_VISITS = 120;

/** @param {Shelf} shelf */
export function createVisits(shelf) {
  /** @type {Record<string, string>} The latest visit to each of the page's tabs, in case storage is blocked. */
  const latest = {};
  /** @type {Map<string, Snapshot>} */
  const known = new Map();

  /** @type {(visit: string | undefined) => Snapshot | undefined} */
  function read(visit) {
    if (!visit) return undefined;
    const { version, document, content, view, memo } = shelf.read(`at.${visit}`);
    const isWhole = version === VERSION && typeof content === "string" && typeof view === "string";
    return (
      known.get(visit) ??
      (isWhole ? { document: { isMine: false, ...Object(document), visit }, content, view, memo } : undefined)
    );
  }

  /** @type {(tab: string, snapshot: Snapshot) => void} */
  function write(tab, snapshot) {
    const { document, content, view, memo } = snapshot;
    const key = `at.${document.visit}`;
    known.set(document.visit, snapshot);
    // If this fails, a stale record must go, or a reload would open it instead of the URL.
    if (!shelf.write(key, { version: VERSION, document, content, view, memo })) shelf.remove(key);
    if (latest[tab] === document.visit) return;
    latest[tab] = document.visit;
    shelf.write(`latest.${tab}`, { version: VERSION, visit: document.visit });
    // Ids begin with their time, so sorting puts the oldest first.
    const earlier = shelf.ids().filter((id) => id.startsWith("at.") && id !== key);
    for (const id of earlier.sort().slice(0, -MAX_VISITS)) shelf.remove(id);
  }

  /** @param {string} tab */
  const readLatest = (tab) => read(latest[tab] ?? String(shelf.read(`latest.${tab}`).visit));

  return { read, readLatest, write };
}

/** @typedef {ReturnType<typeof createVisits>} Visits */
