import { button, disclosure, labelled } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { errorLine } from "../../common/error-line.js";
import { dateAndTime } from "../../common/format.js";
import { pictureButton } from "../../common/icons.js";
import { words } from "../../common/language.js";
import { drawScene } from "../board/field-art.js";
import { listDrafts } from "../io/drafts.js";
import { readFile } from "../io/files.js";
import { openText } from "../io/importing.js";
import { open } from "../model/history.js";
import { HEIGHT, WIDTH } from "../model/rows.js";
import { positionOf } from "../model/state.js";
import { markings } from "../wording/field.js";

/** @import { Draft } from "../io/drafts.js" */
/** @import { Work } from "../model/state.js" */

const THUMBNAIL_CELL_PIXELS = 16;

/**
 * @param {Draft} draft
 * @param {(work: Work) => void} onChoose
 */
function draftButton({ saved, work }, onChoose) {
  const picture = html("canvas", { width: WIDTH * THUMBNAIL_CELL_PIXELS, height: HEIGHT * THUMBNAIL_CELL_PIXELS });
  drawScene(/** @type {CanvasRenderingContext2D} */ (picture.getContext("2d")), { rows: work.rows }, markings());
  return pictureButton(picture, words.puyo.open.draft({ time: dateAndTime(saved) }), () => onChoose(work));
}

/**
 * The drafts besides the one in hand, without repeats.
 * @param {string} ownId
 */
function otherDrafts(ownId) {
  const drafts = listDrafts().filter(({ id }) => id !== ownId);
  const contents = drafts.map(({ work }) => JSON.stringify(positionOf(work)));
  return drafts.filter((_, index) => contents.indexOf(contents[index]) === index);
}

/**
 * @param {import("../model/state.js").Store} store
 * @param {import("../board/board.js").Board} board
 */
export function openPanel({ state, update, watch }, board) {
  const labels = words.puyo.open;

  /** @param {string} text */
  function readText(text) {
    update(openText, text);
    board.show();
  }

  /** @param {Work} work */
  function reopen(work) {
    update(open, work, "stock");
    board.show();
  }

  const box = html("textarea", { rows: 2, spellcheck: "false" });
  const error = errorLine();
  const picker = html("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) error.attempt(async () => readText(await readFile(file)));
    picker.value = "";
  });
  const read = button(labels.read, () => error.attempt(() => readText(box.value)));
  const shelf = html("div", { class: "puyo-drafts", role: "group", "aria-label": labels.drafts });
  const drafts = html("div", { class: "labelled" }, html("span", {}, labels.drafts), shelf);
  const element = disclosure(
    labels.title,
    labelled(labels.label, box),
    html(
      "div",
      { class: "row" },
      read,
      button(labels.chooseFile, () => picker.click()),
      picker,
    ),
    error.element,
    html("p", { class: "hint" }, labels.help),
    drafts,
  );

  function showDrafts() {
    if (!element.open) return;
    shelf.replaceChildren(...otherDrafts(state.work.id).map((draft) => draftButton(draft, reopen)));
    drafts.hidden = !shelf.hasChildNodes();
  }

  element.addEventListener("toggle", showDrafts);
  watch(({ work }) => [work.id], showDrafts);
  return element;
}
