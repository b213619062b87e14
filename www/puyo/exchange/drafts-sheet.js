import { button, errorLine, filePicker, hint, icon, pictureButton, textBox } from "../../common/controls.js";
import { focusSoon } from "../../common/dom.js";
import { download } from "../../common/export.js";
import { dateAndTime } from "../../common/format.js";
import { guard, html, nothing, repeat } from "../../common/html.js";
import { writeBackup } from "../../common/keeping/backup.js";
import { newestFirst } from "../../common/keeping/library.js";
import { words } from "../../common/language.js";
import { attempt, definePart } from "../../common/part.js";
import { whenSeen } from "../../common/when-seen.js";
import { drawPicture, onPage } from "../board/picture.js";
import { markings } from "../wording/field.js";
import { openDraft, previewOf } from "./drafts.js";
import { openFile } from "./files.js";
import { progressToSave } from "./progress-file.js";

/** @import { View } from "../../common/html.js" */
/** @import { Draft } from "../../common/keeping/library.js" */
/** @import { Tab } from "../core/task.js" */

/**
 * @typedef {object} Row
 * @property {Draft} draft
 * @property {Draft} [place] The draft before it was renamed or deleted. The row is sorted by this, so it stays put.
 * @property {string} [typed] The name as typed, before spaces are trimmed.
 * @property {boolean} [isRemoved]
 */

const THUMBNAIL_CELL_PIXELS = 12;
const MAX_NAME = 80;

/** The rows that were named or deleted since the sheet was opened, so that none moves from under the user's hands. */
const touched = definePart(
  () => ({ rows: /** @type {Record<string, Row>} */ ({}) }),
  (/** @type {Tab["state"]} */ state) => state.sheet,
);

/** @type {(tab: Tab, row: Row, changes: Partial<Row>) => void} */
function touch({ state, update }, row, changes) {
  const { rows } = touched.of(state);
  update(touched.set, { rows: { ...rows, [row.draft.id]: { place: row.draft, ...row, ...changes } } });
}

/** @type {(tab: Tab) => Row[]} */
function rowsOf({ state, library }) {
  const { rows } = touched.of(state);
  const listed = library.list().map((draft) => ({ ...rows[draft.id], draft, isRemoved: false }));
  const gone = Object.values(rows).filter(({ isRemoved, draft }) => isRemoved && !library.read(draft.id));
  return [...listed, ...gone].sort((a, b) => newestFirst(a.place ?? a.draft, b.place ?? b.draft));
}

/** @param {Draft} draft */
const titleOf = ({ name, saved }) => name || words.drafts.unnamed({ time: dateAndTime(saved) });

/** @type {(tab: Tab, row: Row) => View} */
function removedRow(tab, row) {
  function putBack() {
    tab.keeper.putBack(row.draft);
    focusSoon(`#draft-${CSS.escape(row.draft.id)} button`);
  }
  return html`${hint(words.drafts.removed({ title: titleOf(row.draft) }))}
    ${button(words.drafts.undo, () => attempt(tab, touched, putBack))}`;
}

/** @type {(tab: Tab, row: Row) => View} */
function draftRow(tab, row) {
  const { state, update, keeper, library } = tab;
  const { draft, typed } = row;
  const text = words.drafts;
  const title = titleOf(draft);
  const { rows, summary } = previewOf(draft, state.kinds);
  const framing = { markings: markings(), cellPixels: THUMBNAIL_CELL_PIXELS, top: 0, hasNumbers: false };
  const thumbnail = guard([rows, words], () => onPage(drawPicture({ scene: { rows } }, framing).canvas));

  function open() {
    if (!keeper.isOpen(draft)) update(openDraft, library.read(draft.id) ?? draft);
    tab.board.focus();
  }

  /** @param {string} typed */
  const rename = (typed) =>
    attempt(tab, touched, () => keeper.rename(draft, typed.trim()) && touch(tab, row, { typed }));

  function remove() {
    touch(tab, row, { draft: keeper.remove(draft), isRemoved: true });
    focusSoon(`#draft-${CSS.escape(draft.id)} button`);
  }

  const name = textBox(
    { value: typed?.trim() === draft.name ? typed : draft.name, set: rename },
    { label: text.nameOf({ title }), placeholder: draft.isMade ? text.name : text.nameToKeep, maxLength: MAX_NAME },
  );
  return html`${pictureButton(thumbnail, text.open({ title }), () => attempt(tab, touched, open))}
    <div>${name}<p class="hint">${summary(words)}<br>${dateAndTime(draft.saved)}</p></div>
    ${pictureButton(icon("bin"), text.remove({ title }), remove)}`;
}

/** @param {Tab} tab */
export function draftsSheet(tab) {
  const text = words.drafts;
  const rows = rowsOf(tab);

  /** @param {Row} row */
  const item = (row) =>
    html`<li class="spread" id="draft-${row.draft.id}" aria-current=${!row.isRemoved && tab.keeper.isOpen(row.draft)}>
      ${whenSeen(() => (row.isRemoved ? removedRow : draftRow)(tab, row))}
    </li>`;

  /** @type {(title: string, isMade: boolean) => View} */
  function section(title, isMade) {
    const own = rows.filter(({ draft, place = draft }) => place.isMade === isMade);
    if (own.length === 0) return nothing;
    return html`<h2>${title}</h2><ul aria-label=${title}>${repeat(own, ({ draft }) => draft.id, item)}</ul>`;
  }

  function save() {
    const backup = writeBackup(tab.library.withUnstored(), progressToSave(tab.state));
    download("chainlab-drafts.json", new Blob([backup], { type: "application/json" }));
  }

  return html`
    <div class="puyo-drafts stack tight puyo-scroller">${section(text.made, true)}${section(text.recent, false)}</div>
    <div class="row tight filled">
      ${button(text.save, save)}${filePicker(text.restore, (file) => attempt(tab, touched, () => openFile(tab, file)))}
    </div>
    ${errorLine(touched.of(tab.state).error)}${hint(text.help)}`;
}
