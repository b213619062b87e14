// Keeps one of the page's tabs in step with its history entries and its drafts. docs/storage.md has the rules.
import { messageOf, Refusal } from "../refusal.js";
import { newDocument } from "./document.js";

/** @import { Message } from "../refusal.js" */
/** @import { Store } from "../store.js" */
/** @import { AddressBar, Place } from "./address-bar.js" */
/** @import { Document, Snapshot } from "./document.js" */
/** @import { Draft, Library } from "./library.js" */
/** @import { Visits } from "./visits.js" */

/**
 * What a tab tells its keeper. Opening a bad URL must throw a refusal and change nothing.
 * @typedef {object} Subject
 * @property {string} name
 * @property {() => Snapshot | undefined} snapshot The same object for as long as nothing has changed.
 * @property {(url: string, document: Document) => void} openUrl Opens a URL that may have come from anybody.
 * @property {(snapshot: Snapshot) => void} restore Puts back what was on screen.
 * @property {(document: Document) => void} openDefault
 * @property {(error: unknown) => Message} [explain] Says why a URL did not open.
 * @property {Library} [library]
 */

/**
 * @typedef {object} Browser
 * @property {AddressBar} addressBar
 * @property {Visits} visits
 * @property {Pick<Window, "localStorage" | "sessionStorage" | "location" | "addEventListener">} window
 */

/** What happens to an open document when its draft is deleted. It is saved again only if it is edited. */
const DELETED = { draft: undefined, name: undefined, isMine: false, isDeleted: true };

/**
 * @param {Pick<Store<{ message?: Message, isStorageFailing?: boolean }>, "state" | "set" | "subscribe">} store
 * @param {Browser} browser
 * @param {Subject} subject
 */
export function createKeeper(store, { addressBar, visits, window }, subject) {
  const { name, library } = subject;
  /** @type {Snapshot | undefined} */
  let kept;
  let ownsUrl = false;

  function writeUrl() {
    if (kept && ownsUrl) addressBar.write({ fragment: kept.content + kept.view, visit: kept.document.visit });
  }

  /** @param {boolean} isChange If false, the draft is written only if another browser tab changed or removed it. */
  function save(isChange) {
    if (!kept) return;
    if (library) store.state.isStorageFailing = !library.keep(kept, isChange);
    visits.write(name, kept);
  }

  store.subscribe(() => {
    const snapshot = subject.snapshot();
    if (!snapshot || snapshot === kept) return;
    if (snapshot.document !== kept?.document) save(false);
    kept = snapshot;
    save(true);
    writeUrl();
  });

  window.addEventListener("pagehide", () => save(false));
  window.addEventListener("storage", ({ key }) => {
    if (!kept) return;
    const { draft, isMine } = kept.document;
    // Without a key, all storage was cleared. With one, a missing draft means that the user deleted it.
    if (key && draft && !library?.read(draft)) Object.assign(kept.document, DELETED);
    // Recent drafts are not saved again here, or two browser tabs could push each other's off the list for ever.
    if (isMine) save(false);
  });

  /** @param {Draft} draft */
  function isOpen({ id, content }) {
    return content === kept?.content && (kept.document.draft ?? id) === id;
  }

  /**
   * Applies a draft's changes to the open document, if that is the draft's document.
   * @param {Draft} draft
   * @param {Partial<Document>} changes
   */
  function follow(draft, changes) {
    if (!kept || !isOpen(draft)) return;
    Object.assign(kept.document, changes);
    visits.write(name, kept);
  }

  /** @param {Draft} draft */
  function putBack(draft) {
    if (!library?.put(draft)) throw new Refusal((words) => words.drafts.notStored);
    follow(draft, { isDeleted: false, ...(draft.isMade && { draft: draft.id, name: draft.name, isMine: true }) });
    return draft;
  }

  /**
   * @param {() => void} open
   * @returns {boolean} Whether it opened. If not, the user is told why, and something else is on screen.
   */
  function tryTo(open) {
    try {
      open();
      return true;
    } catch (error) {
      const message = subject.explain?.(error) ?? messageOf(error);
      if (!kept) subject.openDefault(newDocument());
      store.set({ message });
      return false;
    }
  }

  function resume() {
    const latest = visits.readLatest(name);
    if (latest) subject.restore(latest);
    else subject.openDefault(newDocument());
  }

  return {
    isOpen,
    putBack,

    /**
     * A recent draft that gets a name is kept from then on, as an edited one is.
     * @param {Draft} draft
     * @param {string} name
     */
    rename: (draft, name) => putBack({ ...(library?.read(draft.id) ?? draft), name, isMade: true }),

    /**
     * Gives the draft as it last was, for `putBack`. If it is open, it stays on screen.
     * @param {Draft} draft
     */
    remove(draft) {
      const latest = library?.read(draft.id) ?? draft;
      library?.remove(latest);
      follow(latest, DELETED);
      return latest;
    },

    /**
     * Opens what a URL names, and from then on keeps the address bar up to date.
     * @param {Place} [place] Left out, the tab goes on with what it last showed.
     */
    arrive({ fragment = "", visit } = { fragment: "" }) {
      ownsUrl = false;
      const known = visits.read(visit);
      const hasOpened = tryTo(() => {
        if (known) subject.restore(known);
        else if (fragment.includes("=")) subject.openUrl(fragment, { ...newDocument(), ...(visit && { visit }) });
        else if (!kept) resume();
      });
      ownsUrl = true;
      // A URL that did not open stays in the address bar, so that the user can correct it.
      if (hasOpened) writeUrl();
    },

    leave() {
      ownsUrl = false;
    },
  };
}

/** @typedef {ReturnType<typeof createKeeper>} Keeper */
