import { button, errorLine, hint, icon, pictureButton, textBox } from "../../common/controls.js";
import { focusSoon } from "../../common/dom.js";
import { download } from "../../common/export.js";
import { dateAndTime } from "../../common/format.js";
import { guard, html, nothing, repeat } from "../../common/html.js";
import { words } from "../../common/language.js";
import { Refusal, unlessRefused } from "../../common/refusal.js";
import { rememberEach } from "../../common/remember.js";
import { catchRefusal, defineSlice } from "../../common/slice.js";
import { whenSeen } from "../../common/when-seen.js";
import { changeView } from "../core/doc.js";
import { NOTHING, taskNamedIn } from "../core/state.js";
import { writeBackup } from "./backup.js";
import { newestFirst } from "./drafts.js";
import { thumbnail } from "./thumbnail.js";
import { readUrl } from "./url.js";

/** @import { View } from "../../common/html.js" */
/** @import { Preview, Tab } from "../core/task.js" */
/** @import { Draft } from "./drafts.js" */

/**
 * @typedef {object} Row
 * @property {Draft} draft
 * @property {boolean} isYours The list that it is in. A recent draft that gets a name stays put for now.
 * @property {string} [typed] The name as typed, before spaces are trimmed.
 * @property {string} [removedFrom] If it was deleted, the id of the document that had it open, or else empty.
 */

const THUMBNAIL_CELL_PIXELS = 12;
const MAX_NAME = 80;

/** The rows that were named or deleted since the sheet was opened, so that none moves from under the user's hands. */
const touched = defineSlice(
  () => ({ rows: /** @type {Record<string, Row>} */ ({}) }),
  (/** @type {Tab["state"]} */ state) => state.sheet,
);

/** @type {(tab: Tab, row: Row) => void} */
const touch = ({ state, update }, row) =>
  update(touched.set, { rows: { ...touched.of(state).rows, [row.draft.id]: row } });

/** @type {(tab: Tab, draft: Draft) => void} */
function put({ drafts }, draft) {
  if (drafts.isUnstored(drafts.put(draft))) throw new Refusal((words) => words.drafts.notStored);
}

/** @type {(tab: Tab, row: Row, typed: string) => void} A recent draft that gets a name is kept from then on. */
export function renameDraft(tab, row, typed) {
  touch(tab, { ...row, typed });
  put(tab, { ...(tab.drafts.read(row.draft.id) ?? row.draft), name: typed.trim(), isMade: true });
}

/** @type {(tab: Tab, row: Row) => Row} If it is open, it stays on screen, and is saved again only if it is edited. */
export function removeDraft(tab, row) {
  const { doc } = tab.state;
  const draft = tab.drafts.read(row.draft.id) ?? row.draft;
  const isOpen = tab.drafts.read(doc.draft ?? "")?.id === draft.id;
  tab.drafts.remove(draft);
  if (isOpen) tab.update(changeView, { draft: undefined });
  const removed = { ...row, draft, removedFrom: isOpen ? doc.id : "" };
  touch(tab, removed);
  return removed;
}

/** @type {(tab: Tab, row: Row) => void} */
export function putBack(tab, { draft, removedFrom }) {
  put(tab, draft);
  if (tab.state.doc.id === removedFrom && !tab.state.doc.draft) tab.update(changeView, { draft: draft.id });
}

export const previewOf = rememberEach(
  /** @type {(draft: Draft, tasks: Tab["state"]["tasks"]) => Preview} */
  ({ content, view }, tasks) => {
    const data = unlessRefused(() => readUrl(content + view));
    const preview = data && tasks[taskNamedIn(tasks, data)].preview?.(data);
    return preview ?? { rows: (data ?? NOTHING).rows, summary: (words) => words.puyo.summaries.unreadable };
  },
);

/** @param {Draft} draft */
const titleOf = ({ name, saved }) => name || words.drafts.unnamed({ time: dateAndTime(saved) });

/** @type {(tab: Tab, row: Row, change: (tab: Tab, row: Row) => void) => () => void} The row's buttons change, so it moves the focus. */
const thenFocusRow = (tab, row, change) => () => {
  catchRefusal(tab, touched, () => change(tab, row));
  focusSoon(`#draft-${CSS.escape(row.draft.id)} button`);
};

/** @type {(tab: Tab, row: Row) => View} */
function draftRow(tab, row) {
  const { draft, typed } = row;
  const [text, title] = [words.drafts, titleOf(draft)];
  const preview = () => previewOf(draft, tab.state.tasks);
  const picture = thumbnail(() => preview().rows, { cellPixels: THUMBNAIL_CELL_PIXELS, top: 0 });
  const show = () => catchRefusal(tab, touched, () => tab.openDraft(draft)).then(tab.board.focus);
  const set = (/** @type {string} */ typed) => catchRefusal(tab, touched, () => renameDraft(tab, row, typed));
  const name = textBox(
    { value: typed?.trim() === draft.name ? typed : draft.name, set },
    { label: text.nameOf({ title }), placeholder: draft.isMade ? text.name : text.nameToKeep, maxLength: MAX_NAME },
  );
  return html`${pictureButton(picture, text.open({ title }), show)}
    <div>${name}<p class="hint" @click=${show}>${whenSeen(() => preview().summary(words))}<br>${dateAndTime(draft.saved)}</p></div>
    ${pictureButton(icon("bin"), text.remove({ title }), thenFocusRow(tab, row, removeDraft))}`;
}

/** @param {Tab} tab */
export function draftList(tab) {
  const [text, { state, drafts }] = [words.drafts, tab];
  const { rows: known, error } = touched.of(state);
  /** @type {Row[]} */
  const rows = [
    ...drafts
      .list()
      .map((draft) => ({ isYours: draft.isMade, ...Object(known[draft.id]), draft, removedFrom: undefined })),
    ...Object.values(known).filter(({ removedFrom, draft }) => removedFrom !== undefined && !drafts.read(draft.id)),
  ].sort((one, other) => newestFirst(one.draft, other.draft));

  /** @param {Row} row */
  function item(row) {
    const { draft, removedFrom } = row;
    const removed = removedFrom !== undefined && [
      hint(text.removed({ title: titleOf(draft) })),
      button(text.undo, thenFocusRow(tab, row, putBack)),
    ];
    // There may be hundreds of rows, and the sheet is drawn after every move.
    const content = guard([draft, row.typed, row.isYours, removedFrom, words], () => removed || draftRow(tab, row));
    return html`<li class="spread" id="draft-${draft.id}" aria-current=${draft.id === state.doc.draft}>${content}</li>`;
  }

  /** @type {(title: string, isYours: boolean) => View} */
  function section(title, isYours) {
    const own = rows.filter((row) => row.isYours === isYours);
    if (own.length === 0) return nothing;
    return html`<h2>${title}</h2><ul aria-label=${title}>${repeat(own, ({ draft }) => draft.id, item)}</ul>`;
  }

  const save = () => download("chainlab-drafts.json", new Blob([writeBackup(tab)], { type: "application/json" }));
  return html`<div class="puyo-drafts stack tight puyo-scroller">${section(text.made, true)}${section(text.recent, false)}</div>
    ${errorLine(error)}${button(text.save, save)}${hint(text.help)}`;
}
