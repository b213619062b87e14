// Saves the document on screen in its draft and its history entry, and opens saved ones. docs/storage.md has the rules.
import { readPreference, savePreference } from "../../common/preferences.js";
import { unlessRefused } from "../../common/refusal.js";
import { rememberEach } from "../../common/remember.js";
import { jsonStorage, newId } from "../../common/storage.js";
import { write_position } from "../../pkg/puyo.js";
import { changeView, open, openData } from "../core/doc.js";
import { countPuyo } from "../core/rows.js";
import { isTemporary, readDoc, taskNamedIn } from "../core/state.js";
import { createDrafts } from "./drafts.js";
import { dataOf, fromElsewhere, readUrl, writeUrl } from "./url.js";

/** @import { Entry, History } from "../../common/history.js" */
/** @import { FindDoc, State } from "../core/state.js" */
/** @import { Doc } from "../core/task.js" */
/** @import { Draft, Drafts } from "./drafts.js" */

/** Where version 1 noted, across a reload, which draft was the browser tab's own. */
const OWN_DRAFT = "chainlab.puyo.own-draft";
/** The URL of what was last on screen, if it gets no draft. */
const LAST_URL = "puyo.last";

const urlOf = rememberEach((/** @type {Doc} */ doc, /** @type {State["tasks"]} */ tasks) => {
  const data = dataOf(tasks, doc);
  return { ...writeUrl(data), isBlank: countPuyo(data.rows) === 0 && data.queue.length === 0 && !data.goal };
});

/**
 * Version 1 did not record whether a draft was edited, so all of them are kept as if they were.
 * @type {(tasks: State["tasks"], record: Record<string, unknown>) => Record<string, unknown> | undefined}
 */
function upgrade(tasks, { version, saved, position, mode, played, deal, exercise }) {
  if (version !== 1) return undefined;
  const { colors, seed } = Object(deal);
  const parameters = `&mode=${mode}&move=${played || ""}&find=${exercise ?? ""}&deal=${deal ? `${colors}.${seed}` : ""}`;
  const read = () => readDoc(tasks, readUrl(write_position(Object(position), "chainlab") + parameters));
  return unlessRefused(() => ({ saved, name: "", ...urlOf(read(), tasks) }));
}

/** @type {(tasks: State["tasks"], window: Window) => Drafts} */
export const draftsIn = (tasks, window) =>
  createDrafts(
    jsonStorage(() => window.localStorage, "chainlab.puyo.draft."),
    (record) => upgrade(tasks, record),
  );

/** @type {(draft: Draft) => Entry<Doc>} */
const entryFor = ({ id, content, view }) => ({ id: newId(), url: content + view, extra: { draft: id } });

/** @type {(tasks: State["tasks"], entry: Entry<Doc>) => Doc} Throws a refusal if its URL cannot be read. */
function docIn(tasks, { id, url, extra = {}, doc }) {
  const draft = extra.isDeleted ? undefined : String(extra.draft ?? newId());
  return doc ?? { ...readDoc(tasks, readUrl(url)), id, draft, revision: Number(extra.revision) || 0 };
}

/** @type {(tasks: State["tasks"], history: History<Doc>, drafts: Drafts) => FindDoc} */
export const docFinder =
  (tasks, history, drafts) =>
  (isTask, { inDrafts, skipsTemporary } = {}) => {
    for (const source of [...history.ids(), ...(inDrafts ? drafts.list() : [])]) {
      const entry = typeof source === "string" ? history.read(source) : entryFor(source);
      if (!entry) continue;
      // Only a document of the right task is read whole, since that plays all its moves.
      const doc = unlessRefused(
        () => isTask(entry.doc?.task ?? taskNamedIn(tasks, readUrl(entry.url))) && docIn(tasks, entry),
      );
      if (doc && !(skipsTemporary && isTemporary({ tasks }, doc))) return doc;
    }
    return undefined;
  };

/**
 * @param {import("../../common/store.js").Store<State>} store
 * @param {{ history: History<Doc>, drafts: Drafts, window: Window }} stores
 * @param {() => void} welcome Opens what a first visit shows.
 */
export function saveDocs({ state, update, subscribe }, { history, drafts, window }, welcome) {
  const { tasks } = state;
  /** @type {Draft | undefined} The draft of the document on screen, as this browser tab last saved it. */
  let written;

  /** @type {(doc: Doc, change?: Parameters<Drafts["save"]>[2]) => string | undefined} */
  const saveDraft = (doc, change) =>
    doc.draft && !isTemporary(state, doc) ? drafts.save(doc.draft, urlOf(doc, tasks), change) : doc.draft;

  subscribe(() => {
    const [{ doc }, last] = [state, history.current()?.doc];
    if (doc === last) return;
    const isOpening = doc.id !== last?.id;
    // Another browser tab may have changed the draft of the one that is left, or pushed it off the list.
    if (isOpening && last) saveDraft(last);
    const { content, view } = urlOf(doc, tasks);
    savePreference(LAST_URL, isTemporary(state, doc) ? content + view : null);
    const before = last ? urlOf(last, tasks).content : content;
    const isEdit = doc.revision > (Number(history.read(doc.id)?.extra?.revision) || 0);
    const draft = saveDraft(doc, { isEdit, before: isOpening ? undefined : before });
    drafts.trimRecent([before, content]);
    if (draft !== doc.draft) changeView(state, { draft });
    written = draft ? drafts.read(draft) : undefined;
    const extra = { draft, isDeleted: !draft, revision: doc.revision };
    history.save({ id: doc.id, url: content + view, extra, doc: state.doc });
  });

  // Without a key, all storage was cleared. With one, a draft that is missing was deleted by the user.
  window.addEventListener("storage", ({ key }) => {
    const stored = written && drafts.read(written.id);
    if (!written?.isMade || stored?.content === written.content) return;
    if (key && !stored) update(changeView, { draft: undefined });
    else if (state.doc.revision > 0) update(changeView, { draft: saveDraft(state.doc, { isEdit: true }) });
  });

  function openDefault() {
    const own = drafts.read(jsonStorage(() => window.sessionStorage, OWN_DRAFT).text("") ?? "");
    const entry = own ? entryFor(own) : { id: newId(), url: String(readPreference(LAST_URL)) };
    const doc = unlessRefused(() => docIn(tasks, entry)) ?? state.findDoc(() => true, { inDrafts: true });
    if (doc) update(open, doc);
    else welcome();
  }

  return {
    /** @type {(url: string) => void} The URL of one of the player's own drafts, as in a bookmark, is trusted. */
    openUrl(url) {
      const isOwn = drafts.list().some(({ isMade, content, view }) => isMade && content + view === url);
      update(openData, isOwn ? readUrl(url) : fromElsewhere(readUrl(url)));
    },
    /** @type {(draft: Draft) => void} If this browser tab has had it open, it is the same document again. */
    openDraft(draft) {
      const entry = entryFor(drafts.read(draft.id) ?? draft);
      const known = history
        .ids()
        .map(history.read)
        .find((each) => each?.extra?.draft === draft.id && each.url === entry.url);
      if (draft.id !== state.doc.draft) update(open, docIn(tasks, known ?? entry));
    },
    /** @type {(entry: Entry<Doc>) => void} On a return from another of the page's tabs, it is saved again, and playback goes on. */
    restore: (entry) => (entry.doc === state.doc ? update(changeView, {}) : update(open, docIn(tasks, entry))),
    openDefault,
  };
}
