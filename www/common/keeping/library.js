// The drafts, which all browser tabs share. Edited or named work keeps its draft, and other work is listed as recent.
// A browser tab never overwrites another's change to a draft. It starts a copy instead.
import { newId } from "./document.js";

/** @import { Snapshot } from "./document.js" */
/** @import { Shelf } from "./shelf.js" */

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {number} saved Milliseconds since 1970.
 * @property {boolean} isMade Edited or named.
 * @property {string} name May be empty.
 * @property {string} content
 * @property {string} view
 */

const VERSION = 2;
export const MAX_RECENT = 20;
/** `save` may date a draft a little ahead, so only a date beyond this counts as the future. */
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
 * @param {Shelf} shelf
 * @param {(record: Record<string, unknown>) => Record<string, unknown> | undefined} upgrade Reads an older version.
 */
export function createLibrary(shelf, upgrade) {
  let lastSaved = 0;

  /** @param {Draft} draft */
  const put = ({ id, ...record }) => shelf.write(id, { version: VERSION, ...record });

  /**
   * Each save gets a later time than the last, so that saves within one millisecond keep their order.
   * @param {Omit<Draft, "saved">} draft
   */
  function save(draft) {
    lastSaved = Math.max(Date.now(), lastSaved + 1);
    return put({ ...draft, saved: lastSaved });
  }

  /** @type {Map<string, { text: unknown, draft: Draft | undefined }>} Parsing hundreds of drafts would slow every edit. */
  const parsed = new Map();

  /**
   * A record that is damaged, or from a newer version, is left alone.
   * @param {string} id
   */
  function read(id) {
    const text = shelf.text(id);
    if (parsed.has(id) && parsed.get(id)?.text === text) return parsed.get(id)?.draft;
    const record = shelf.read(id);
    const draft = asDraft(id, record.version === VERSION ? record : (upgrade(record) ?? {}));
    if (draft && record.version !== VERSION) put(draft);
    parsed.set(id, { text, draft });
    return draft;
  }

  function all() {
    const drafts = shelf.ids().flatMap((id) => read(id) ?? []);
    return drafts.sort(newestFirst);
  }

  /** Newest first. A recent draft is left out if an edited or named one has the same content. */
  function list() {
    const drafts = all();
    const made = new Set(drafts.flatMap(({ isMade, content }) => (isMade ? content : [])));
    return drafts.filter(({ isMade, content }) => isMade || !made.has(content));
  }

  /** @type {(snapshot: Snapshot, isChange: boolean) => boolean} */
  function keepRecent({ content, view }, isChange) {
    const twin = list().find((draft) => draft.content === content);
    if (twin && (twin.isMade || !isChange)) return true;
    const isSaved = save({ id: twin?.id ?? newId(), isMade: false, name: "", content, view });
    const recent = all().filter(({ isMade }) => !isMade);
    for (const { id } of recent.slice(MAX_RECENT)) shelf.remove(id);
    return isSaved;
  }

  /** @param {string} name A draft's name. Its copy gets the next free number, as in "GTR (2)". */
  function copyName(name) {
    const [stem, taken] = [name.replace(/ \(\d+\)$/, ""), new Set(all().map((draft) => draft.name))];
    let copy = name;
    for (let number = 2; name && taken.has(copy); number++) copy = `${stem} (${number})`;
    return copy;
  }

  /** @type {(snapshot: Snapshot, isChange: boolean) => boolean} */
  function store(snapshot, isChange) {
    const { document, content, view, isBlank } = snapshot;
    const stored = document.draft ? read(document.draft) : undefined;
    const own = stored?.content === document.content ? stored : undefined;
    const isEdited = document.content !== undefined && document.content !== content;
    if (stored) document.name = own ? own.name : copyName(document.name ?? "");
    if (isEdited) Object.assign(document, { isMine: true, isDeleted: false });
    if (own && !isEdited && !isChange) return true;

    if (own || document.isMine) {
      const id = own?.id ?? newId();
      const isSaved = save({ id, isMade: true, name: document.name ?? "", content, view });
      // After a failure the draft still holds the earlier content.
      if (isSaved) Object.assign(document, { draft: id, content });
      return isSaved;
    }
    Object.assign(document, { draft: undefined, name: undefined, content });
    return isBlank || document.isDeleted || keepRecent(snapshot, isChange);
  }

  /** @type {Map<Snapshot["document"], Draft>} Drafts that the browser refused to store. */
  const unstored = new Map();

  /**
   * Saves a document's draft, and tells whether the browser stored it.
   * @param {Snapshot} snapshot
   * @param {boolean} isChange If false, nothing is written unless the draft has gone missing.
   */
  function keep(snapshot, isChange) {
    const isKept = snapshot.isTemporary || store(snapshot, isChange);
    const { document, content, view } = snapshot;
    if (isKept) unstored.delete(document);
    else
      unstored.set(document, {
        id: newId(),
        saved: Date.now(),
        isMade: document.isMine,
        name: document.name ?? "",
        content,
        view,
      });
    return isKept;
  }

  /**
   * Adds drafts from a file, except those that are there already.
   * @param {Draft[]} drafts
   * @returns {{ added: number, failed: number }}
   */
  function restore(drafts) {
    /** @param {Draft} draft */
    const keyOf = ({ isMade, name, content }) => JSON.stringify([isMade, name, content]);
    const known = new Set(list().map(keyOf));
    const missing = drafts.filter((draft) => !known.has(keyOf(draft)) && known.add(keyOf(draft)));
    const added = missing.filter((draft) => put({ ...draft, id: newId() }));
    return { added: added.length, failed: missing.length - added.length };
  }

  /** @param {Draft} draft A recent draft with the same content goes too, or this one would seem to come back. */
  function remove({ id, content }) {
    shelf.remove(id);
    for (const other of all()) {
      if (!other.isMade && other.content === content) shelf.remove(other.id);
    }
  }

  return { read, list, withUnstored: () => [...unstored.values(), ...list()], keep, put, restore, remove };
}

/** @typedef {ReturnType<typeof createLibrary>} Library */
