// Holds one of the page's tabs, its history entries and its drafts in step. docs/storage.md has the rules.
import { messageOf, Refusal } from "../refusal.js";
import { newDocument } from "./document.js";

/** @import { Message } from "../refusal.js" */
/** @import { Store } from "../store.js" */
/** @import { AddressBar, Place } from "./address-bar.js" */
/** @import { Document, Snapshot } from "./document.js" */
/** @import { Draft, Library } from "./library.js" */
/** @import { Visits } from "./visits.js" */

/**
 * What a tab tells its keeper. Opening throws a refusal, and changes nothing, if the link is not sound.
 * @typedef {object} Subject
 * @property {string} name
 * @property {() => Snapshot | undefined} snapshot The same object for as long as nothing has changed.
 * @property {(link: string, document: Document) => void} openUrl One that may have come from anybody.
 * @property {(snapshot: Snapshot) => void} restore Puts back what was on screen.
 * @property {(document: Document) => void} openDefault
 * @property {(error: unknown) => Message} [explain] Why a link did not open.
 * @property {Library} [library]
 */

/**
 * @typedef {object} Browser
 * @property {AddressBar} address
 * @property {Visits} visits
 * @property {Pick<Window, "localStorage" | "sessionStorage" | "location" | "addEventListener">} window
 */

/** The work stays on screen, and is kept again only if it is edited. */
const DELETED = { draft: undefined, name: undefined, isMine: false, isDeleted: true };

/**
 * @param {Pick<Store<{ message?: Message, isStorageFailing?: boolean }>, "state" | "set" | "subscribe">} store
 * @param {Browser} browser
 * @param {Subject} subject
 */
export function createKeeper(store, { address, visits, window }, subject) {
  const { name, library } = subject;
  /** @type {Snapshot | undefined} */
  let kept;
  let ownsAddress = false;

  function showInAddress() {
    if (kept && ownsAddress) address.write({ fragment: kept.content + kept.view, visit: kept.document.visit });
  }

  /** Puts back the draft of what is on screen, should another browser tab have changed it or cleared the storage. */
  function secure() {
    if (!kept) return;
    if (library) store.state.isStorageFailing = !library.keep(kept, false);
    visits.write(name, kept);
  }

  store.subscribe(() => {
    const snapshot = subject.snapshot();
    if (!snapshot || snapshot === kept) return;
    if (snapshot.document !== kept?.document) secure();
    kept = snapshot;
    if (library) store.state.isStorageFailing = !library.keep(kept, true);
    visits.write(name, kept);
    showInAddress();
  });

  window.addEventListener("pagehide", secure);
  window.addEventListener("storage", ({ key }) => {
    if (!kept) return;
    const { draft, isMine } = kept.document;
    // Storage that was cleared names no key. A single draft goes only because the user deleted it.
    if (key && draft && !library?.read(draft)) Object.assign(kept.document, DELETED);
    // Only made work is put back at once: two tabs would otherwise push each other's out of the recent ones for ever.
    if (isMine) secure();
  });

  /** @param {Draft} draft */
  function isOpen({ id, content }) {
    return content === kept?.content && (kept.document.draft ?? id) === id;
  }

  /**
   * Changes a draft, and with it the open document if that is the same.
   * @param {Draft} draft
   * @param {Partial<Document>} changes
   */
  function follow(draft, changes) {
    if (!kept || !isOpen(draft)) return;
    Object.assign(kept.document, changes);
    visits.write(name, kept);
  }

  /** @param {Draft} draft */
  function put(draft) {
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
    putBack: put,

    /**
     * Naming a recent one makes it made work.
     * @param {Draft} draft
     * @param {string} name
     */
    rename: (draft, name) => put({ ...(library?.read(draft.id) ?? draft), name, isMade: true }),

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
     * Shows what an address stands for, and from then on keeps the address true.
     * @param {Place} [place] Left out, the tab goes on with what it last showed.
     */
    arrive({ fragment = "", visit } = { fragment: "" }) {
      ownsAddress = false;
      const known = visits.read(visit);
      const isOpen = tryTo(() => {
        if (known) subject.restore(known);
        else if (fragment.includes("=")) subject.openUrl(fragment, { ...newDocument(), ...(visit && { visit }) });
        else if (!kept) resume();
      });
      ownsAddress = true;
      // A link that did not open stays in the address, to be mended or tried again.
      if (isOpen) showInAddress();
    },

    leave() {
      ownsAddress = false;
    },
  };
}

/** @typedef {ReturnType<typeof createKeeper>} Keeper */
