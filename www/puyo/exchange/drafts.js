// Connects the tab to common/keeping, which saves drafts and history. It also upgrades drafts of version 1.
import { branchOf, newDocument } from "../../common/keeping/document.js";
import { createKeeper } from "../../common/keeping/keeper.js";
import { createLibrary } from "../../common/keeping/library.js";
import { createShelf } from "../../common/keeping/shelf.js";
import { unlessRefused } from "../../common/refusal.js";
import { rememberEach } from "../../common/remember.js";
import { write_position } from "../../pkg/puyo.js";
import { countPuyo, onFloor } from "../core/rows.js";
import { isTemporary, readWork, taskClaiming } from "../core/state.js";
import { chooseTask } from "../core/switching.js";
import { open, openSetup, returnTo } from "../core/undo.js";
import { readUrl, setupOf, unspoiled, writeUrl } from "./url.js";

/** @import { Document } from "../../common/keeping/document.js" */
/** @import { Browser } from "../../common/keeping/keeper.js" */
/** @import { Draft } from "../../common/keeping/library.js" */
/** @import { State } from "../core/state.js" */
/** @import { Kind, Setup, Work } from "../core/task.js" */

/** Where version 1 noted, across a reload, which draft was the browser tab's own. */
const OWN_DRAFT = "chainlab.puyo.own-draft";

const snapshotOf = rememberEach((/** @type {Work} */ work, /** @type {State["kinds"]} */ kinds) => {
  const setup = setupOf(kinds, work);
  const isBlank = countPuyo(setup.rows) === 0 && setup.queue.length === 0 && !setup.goal;
  return { document: work.document, ...writeUrl(setup), isBlank, isTemporary: isTemporary({ kinds }, work) };
});

/**
 * Version 1 did not record whether a draft was edited, so all of them are kept as if they were.
 * @param {State["kinds"]} kinds
 * @param {Record<string, unknown>} record
 */
function upgrade(kinds, { version, saved, position, mode, played, deal, exercise }) {
  if (version !== 1) return undefined;
  const { colors, seed } = Object(deal);
  const parameters = `&mode=${mode}&move=${played || ""}&find=${exercise ?? ""}&deal=${deal ? `${colors}.${seed}` : ""}`;
  return unlessRefused(() => {
    const work = readWork(kinds, readUrl(write_position(Object(position), "chainlab") + parameters));
    return { saved, name: "", ...writeUrl(setupOf(kinds, work)) };
  });
}

/**
 * If today's page would write the URL differently, the work opens as a copy, so that opening never changes a draft.
 * @param {State} state
 * @param {{ content: string, view: string, document: Document }} kept
 */
function reopened({ kinds }, { content, view, document }) {
  const work = readWork(kinds, readUrl(content + view), document);
  return snapshotOf(work, kinds).content === content ? work : { ...work, document: branchOf(document) };
}

/** @type {(state: State, draft: Draft, document: Document) => Work} */
const workIn = (state, { id, isMade, content, view }, document) =>
  reopened(state, { content, view, document: isMade ? { ...document, draft: id, content } : document });

/** @type {(state: State, draft: Draft, document?: Document) => void} */
export const openDraft = (state, draft, document = newDocument()) => open(state, workIn(state, draft, document));

/** @type {(tab: Pick<import("../core/task.js").Tab, "state" | "library">, task: string) => void} */
export const changeTask = ({ state, library }, task) =>
  chooseTask(state, task, () => {
    for (const draft of library.list()) {
      // Only a draft of this task is read whole, since that plays all its moves.
      const isOwn = () => taskClaiming(state.kinds, readUrl(draft.content + draft.view)) === task;
      const work = unlessRefused(() => isOwn() && workIn(state, draft, newDocument()));
      if (work) return work;
    }
    return undefined;
  });

/** A draft's thumbnail and summary. */
export const previewOf = rememberEach(
  /** @type {(draft: Draft, kinds: State["kinds"]) => ReturnType<Kind["preview"]>} */
  ({ content, view }, kinds) => {
    const setup = unlessRefused(() => readUrl(content + view));
    if (setup) return kinds[taskClaiming(kinds, setup)].preview(setup);
    return { rows: onFloor([]), summary: (words) => words.puyo.summaries.unreadable };
  },
);

/**
 * @param {import("../../common/store.js").Store<State>} store
 * @param {Browser} browser
 * @param {Setup} first What a first visit shows.
 */
export function keepWork(store, browser, first) {
  const { state, update } = store;
  const library = createLibrary(
    createShelf(() => browser.window.localStorage, "chainlab.puyo.draft."),
    (record) => upgrade(state.kinds, record),
  );

  /** @param {Document} document */
  function openDefault(document) {
    const ownId = createShelf(() => browser.window.sessionStorage, OWN_DRAFT).text("");
    const drafts = library.list().sort((a, b) => Number(b.id === ownId) - Number(a.id === ownId));
    const draft = drafts.find(({ content, view }) =>
      unlessRefused(() => readWork(state.kinds, readUrl(content + view))),
    );
    if (draft) update(openDraft, draft, document);
    else update(openSetup, first, document);
  }

  const keeper = createKeeper(store, browser, {
    name: "puyo",
    library,
    snapshot: () => (state.hasOpened ? snapshotOf(state.work, state.kinds) : undefined),
    openUrl: (url, document) => update(openSetup, unspoiled(readUrl(url)), document),
    restore: (snapshot) => update(returnTo, reopened(state, snapshot)),
    openDefault,
  });
  return { keeper, library };
}
