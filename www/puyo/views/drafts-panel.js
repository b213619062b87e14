import { button } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { errorLine } from "../../common/error-line.js";
import { download } from "../../common/export.js";
import { dateAndTime } from "../../common/format.js";
import { icon, pictureButton } from "../../common/icons.js";
import { writeBackup } from "../../common/keeping/backup.js";
import { words } from "../../common/language.js";
import { whenSeen } from "../../common/when-seen.js";
import { drawPicture, showPicture } from "../board/picture.js";
import { openDraft, previewOf } from "../io/drafts.js";
import { openFile } from "../io/files.js";
import { markings } from "../wording/field.js";
import { sheet } from "./drawer.js";
import { filePicker } from "./file-picker.js";

/** @import { Draft } from "../../common/keeping/library.js" */

const THUMBNAIL_CELL_PIXELS = 12;
const MAX_NAME_LENGTH = 80;

/**
 * @param {import("../model/state.js").Store} store
 * @param {ReturnType<typeof import("../io/drafts.js").keepWork>} keeping
 * @param {import("../board/board.js").Board} board
 * @param {AbortSignal} signal
 */
export function draftsPanel(store, { keeper, library }, board, signal) {
  const { state, update, watch } = store;
  const text = words.drafts;
  const error = errorLine();
  const list = html("div", { class: "puyo-drafts puyo-scroller" });
  const restore = filePicker(text.restore, (file) => error.attempt(() => openFile(store, library, file)));
  const save = button(text.save, () =>
    download("chainlab-drafts.json", new Blob([writeBackup(library.list())], { type: "application/json" })),
  );
  const element = sheet(
    text.title,
    list,
    html("div", { class: "puyo-actions" }, save, ...restore),
    error.element,
    html("p", { class: "hint" }, text.help),
  );

  /** @param {Draft} draft */
  function thumbnail(draft) {
    const canvas = html("canvas", { width: 1, height: 1 });
    whenSeen(canvas, () => {
      const { rows, summary } = previewOf(draft);
      const framing = { markings: markings(), cellPixels: THUMBNAIL_CELL_PIXELS, top: 0, hasNumbers: false };
      showPicture(canvas, drawPicture({ rows }, framing).canvas);
      canvas.closest("li")?.querySelector(".hint")?.prepend(summary(words), html("br"));
    });
    return canvas;
  }

  /** @param {Draft} draft */
  function item(draft) {
    const time = dateAndTime(draft.saved);
    const title = draft.name || text.unnamed({ time });
    const name = html("input", {
      type: "text",
      maxlength: MAX_NAME_LENGTH,
      placeholder: draft.isMade ? text.name : text.nameToKeep,
      "aria-label": text.nameOf({ title }),
    });
    name.value = draft.name;
    name.addEventListener("change", () =>
      error.attempt(() => {
        draft = keeper.rename(draft, name.value.trim());
      }),
    );
    const choose = pictureButton(thumbnail(draft), text.open({ title }), () =>
      error.attempt(() => {
        if (!keeper.isOpen(draft)) update(openDraft, library.read(draft.id) ?? draft);
        board.focus();
      }),
    );
    const row = html(
      "li",
      { "aria-current": String(keeper.isOpen(draft)) },
      choose,
      html("div", {}, name, html("p", { class: "hint" }, time)),
      pictureButton(icon("bin"), text.remove({ title }), remove),
    );

    function remove() {
      const removed = keeper.remove(draft);
      const undo = button(text.undo, () => {
        keeper.putBack(removed);
        show();
        save.focus();
      });
      row.replaceChildren(html("p", { class: "hint" }, text.removed({ title: draft.name || title })), undo);
      row.className = "removed";
      undo.focus();
    }

    return row;
  }

  function show() {
    if (element.hidden) return;
    const drafts = library.list();
    /** @type {(title: string, isMade: boolean) => HTMLElement[]} */
    function section(title, isMade) {
      const items = drafts.filter((draft) => draft.isMade === isMade).map(item);
      return items.length > 0 ? [html("h2", {}, title), html("ul", { "aria-label": title }, ...items)] : [];
    }
    list.replaceChildren(...section(text.made, true), ...section(text.recent, false));
  }

  element.addEventListener("toggle", () => {
    error.clear();
    show();
  });
  // Another browser tab's news must not take a name from under the user's hands.
  addEventListener("storage", () => list.contains(document.activeElement) || show(), { signal });
  watch(() => [state.work, state.message], show);
  return element;
}
