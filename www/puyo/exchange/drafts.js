// The drafts, which all browser tabs share. A document that was edited or named keeps its draft, and any other is listed
// as recent. A browser tab never overwrites another's change to a draft. It starts a copy instead.
import { askToKeepStorage, newId } from "../../common/storage.js";

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {number} saved When it was last edited, or else first opened, in milliseconds since 1970.
 * @property {boolean} isMade Edited or named.
 * @property {string} name May be empty.
 * @property {string} content The start of its URL's fragment.
 * @property {string} view The rest, which says how the content is viewed.
 */

const VERSION = 2;
export const MAX_RECENT = 20;
/** `now` may run a little ahead, so only a date beyond this counts as the future. */
const MOST_MILLISECONDS_AHEAD = 60_000;

/**
 * A draft dated in the future goes last. It would otherwise stay above all new work.
 * @type {(one: Draft, other: Draft) => number}
 */
export function newestFirst(one, other) {
  const [mine, theirs] = [one, other].map(({ saved }) => (saved > Date.now() + MOST_MILLISECONDS_AHEAD ? 0 : saved));
  return theirs - mine;
}

/** @type {(id: string, record: Record<string, unknown>) => Draft | undefined} */
export function asDraft(id, { saved, isMade, name, content, view }) {
  const isWhole = typeof name === "string" && typeof content === "string" && typeof view === "string";
  const isDated = typeof saved === "number" && !Number.isNaN(new Date(saved).getTime());
  return isWhole && isDated ? { id, saved, isMade: isMade !== false, name, content, view } : undefined;
}

/**
 * @param {import("../../common/storage.js").JsonStorage} storage
 * @param {(record: Record<string, unknown>) => Record<string, unknown> | undefined} upgrade Reads an older version.
 */
export function createDrafts(storage, upgrade) {
  /** @type {Map<string, { text: unknown, draft: Draft | undefined }>} Parsing hundreds of drafts would slow every edit. */
  const parsed = new Map();
  /** @type {Map<string, Draft>} Those that the browser refused to store. They last until the page closes. */
  const unstored = new Map();
  let lastDate = 0;

  /** Never the same twice, so that edits within one millisecond keep their order. */
  function now() {
    lastDate = Math.max(Date.now(), lastDate + 1);
    return lastDate;
  }

  /** @param {Draft} draft */
  function write({ id, ...record }) {
    if (record.isMade) askToKeepStorage();
    return storage.write(id, { version: VERSION, ...record });
  }

  /** @type {(draft: Draft) => string} Gives its id. */
  function put(draft) {
    if (write(draft)) unstored.delete(draft.id);
    else unstored.set(draft.id, draft);
    return draft.id;
  }

  /** @type {(id: string) => Draft | undefined} A record that is damaged, or from a newer version, is left alone. */
  function read(id) {
    const text = storage.text(id);
    if (!parsed.has(id) || parsed.get(id)?.text !== text) {
      const record = storage.read(id);
      const draft = asDraft(id, record.version === VERSION ? record : (upgrade(record) ?? {}));
      if (draft && record.version !== VERSION) write(draft);
      parsed.set(id, { text, draft });
    }
    return unstored.get(id) ?? parsed.get(id)?.draft;
  }

  const all = () =>
    [...new Set([...storage.ids(), ...unstored.keys()])].flatMap((id) => read(id) ?? []).sort(newestFirst);

  /** Newest first. A recent draft is left out if another has the same content. */
  function list() {
    const drafts = all();
    const listed = new Set(drafts.flatMap(({ isMade, content }) => (isMade ? content : [])));
    return drafts.filter(({ isMade, content }) => isMade || (!listed.has(content) && listed.add(content)));
  }

  /** @type {(name: string) => string} A copy gets the next free number, as in "GTR (2)". */
  function copyName(name) {
    const [stem, taken] = [name.replace(/ \(\d+\)$/, ""), new Set(all().map((draft) => draft.name))];
    let copy = name;
    for (let number = 2; name && taken.has(copy); number++) copy = `${stem} (${number})`;
    return copy;
  }

  /**
   * Saves a document in its draft, and gives the id of the draft that it has from now on.
   * @param {string} id
   * @param {{ content: string, view: string, isBlank: boolean }} url
   * @param {{ isEdit?: boolean, before?: string }} [change] `before` is the content that this browser tab last saved.
   */
  function save(id, { content, view, isBlank }, { isEdit, before } = {}) {
    const stored = read(id);
    const isChanged = Boolean(isEdit) && stored?.content !== content;
    // A recent draft stays as it was opened, and so does one that another browser tab has changed.
    const isOwn = stored && [content, before].includes(stored.content) && (stored.isMade || !isChanged);
    if (isOwn) return put({ ...stored, content, view, saved: isChanged ? now() : stored.saved });
    const fresh = { id: stored ? newId() : id, saved: now(), isMade: isChanged, name: "", content, view };
    if (isBlank) return fresh.id;
    if (isChanged) return put({ ...fresh, name: copyName(stored?.name ?? "") });
    // What is only looked at is listed as recent, and only once.
    const twin = list().find((draft) => draft.content === content);
    return twin?.isMade ? fresh.id : put({ ...fresh, ...twin, view });
  }

  /** @param {string} id */
  function forget(id) {
    storage.remove(id);
    unstored.delete(id);
  }

  /** @param {string[]} spared The contents that stay, however old they are. */
  function trimRecent(spared) {
    const recent = all().filter(({ isMade }) => !isMade);
    const others = recent.filter(({ content }) => !spared.includes(content));
    for (const { id } of others.slice(MAX_RECENT - (recent.length - others.length))) forget(id);
  }

  /** @type {(draft: Draft) => void} A recent draft with the same content goes too, or this one would seem to come back. */
  function remove({ id, content }) {
    for (const other of all()) if (other.id === id || (!other.isMade && other.content === content)) forget(other.id);
  }

  /** @param {Draft[]} drafts From a file. Those that are here already are left out. */
  function restore(drafts) {
    /** @param {Draft} draft */
    const keyOf = ({ isMade, name, content }) => JSON.stringify([isMade, name, content]);
    const known = new Set(list().map(keyOf));
    const missing = drafts.filter((draft) => !known.has(keyOf(draft)) && known.add(keyOf(draft)));
    const added = missing.filter((draft) => write({ ...draft, id: newId() }));
    return { added: added.length, failed: missing.length - added.length };
  }

  return { read, list, put, save, trimRecent, remove, restore, isUnstored: (id = "") => unstored.has(id) };
}

/** @typedef {ReturnType<typeof createDrafts>} Drafts */
