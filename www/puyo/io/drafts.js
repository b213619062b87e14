// The tab's side of keeping work: its state as a snapshot, and the drafts of earlier versions.
import { newDocument } from "../../common/keeping/document.js";
import { createKeeper } from "../../common/keeping/keeper.js";
import { createLibrary } from "../../common/keeping/library.js";
import { createShelf } from "../../common/keeping/shelf.js";
import { unlessRefused } from "../../common/refusal.js";
import { rememberLast } from "../../common/remember.js";
import { play_position, resolve_chain } from "../engine.js";
import { example } from "../model/examples.js";
import { isPlaced } from "../model/lines.js";
import { onFloor } from "../model/rows.js";
import { isBlank } from "../model/state.js";
import { open, returnTo } from "../model/undo.js";
import { openText } from "./importing.js";
import { readLink, writeLink } from "./link.js";

/** @import { Document } from "../../common/keeping/document.js" */
/** @import { Browser } from "../../common/keeping/keeper.js" */
/** @import { Draft } from "../../common/keeping/library.js" */
/** @import { Wording } from "../../locales/locale.js" */
/** @import { State, Store, Work } from "../model/state.js" */

/** Where version 1 noted, across a reload, which draft was the browser tab's own. */
const OWN_DRAFT = "chainlab.puyo.own-draft";

/**
 * Version 1 did not tell made work from the rest, so all of it counts as made.
 * @param {Record<string, unknown>} record
 */
function upgrade({ version, saved, position, mode, played, deal, exercise }) {
  if (version !== 1) return undefined;
  const work = { ...Object(position), mode, played, deal: deal ?? undefined, exercise };
  return unlessRefused(() => ({ saved, name: "", ...writeLink(work) }));
}

/**
 * @param {State} state
 * @param {Draft} draft
 * @param {Document} [document]
 */
export function openDraft(state, { id, isMade, content, view }, document = newDocument()) {
  open(state, { ...readLink(content + view), document: isMade ? { ...document, draft: id, content } : document });
}

/**
 * What tells a draft from the others: the field that it would open on, and a few words.
 * @param {Draft} draft
 * @returns {{ rows: string[], summary: Wording }}
 */
export function previewOf({ content, view }) {
  const read = unlessRefused(() => readLink(content + view));
  if (!read) return { rows: onFloor([]), summary: (words) => words.puyo.summaries.unreadable };
  const { rows, queue, goal, exercise, played = 0 } = read;
  const moves = queue.filter(isPlaced).length;
  if (goal || exercise) return { rows, summary: ({ puyo }) => (goal ? puyo.puzzle.title : puyo.summaries.exercise) };
  if (moves > 0)
    return {
      rows: play_position({ rows, queue: queue.slice(0, played) }).rows,
      summary: ({ puyo }) => puyo.summaries.game({ moves }),
    };
  const chain = resolve_chain(rows, { drop_first: true });
  return {
    rows,
    summary: ({ puyo }) => (chain.chains ? puyo.chain({ chains: chain.chains, score: chain.score }) : puyo.noChain),
  };
}

/**
 * @param {Store} store
 * @param {Browser} browser
 */
export function keepWork(store, browser) {
  const { state, update } = store;
  const library = createLibrary(
    createShelf(() => browser.window.localStorage, "chainlab.puyo.draft."),
    upgrade,
  );
  const snapshotOf = rememberLast((/** @type {Work} */ work) => ({
    document: work.document,
    ...writeLink(work),
    isBlank: isBlank(work),
  }));

  /** @param {Document} document */
  function openDefault(document) {
    const ownId = createShelf(() => browser.window.sessionStorage, OWN_DRAFT).text("");
    const drafts = library.list().sort((a, b) => Number(b.id === ownId) - Number(a.id === ownId));
    const draft = drafts.find(({ content, view }) => unlessRefused(() => readLink(content + view)));
    if (draft) update(openDraft, draft, document);
    else update(open, { ...example("stairs"), document });
  }

  const keeper = createKeeper(store, browser, {
    name: "puyo",
    library,
    snapshot: () => (state.hasOpened ? snapshotOf(state.work) : undefined),
    openLink: (link, document) => update(openText, link, document),
    restore: ({ content, view, document }) => update(returnTo, { ...readLink(content + view), document }),
    openDefault,
  });
  return { keeper, library };
}
