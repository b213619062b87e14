// Saves what is on screen as a picture, and its chain as an animation.
import { button, setAvailable, ticked } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { errorLine } from "../../common/error-line.js";
import { download } from "../../common/export.js";
import { words } from "../../common/language.js";
import { Refusal } from "../../common/refusal.js";
import { drawPicture, showPicture, spareRows } from "../board/picture.js";
import { timelineOf } from "../model/analysis.js";
import { sceneInputs, sceneOf } from "../model/stage.js";
import { frameCaption, screenCaption } from "../wording/captions.js";
import { markings } from "../wording/field.js";

const CELL_PIXELS = { png: 64, gif: 48, preview: 32 };

/**
 * @param {import("../model/state.js").Store} store
 * @param {import("../jobs/offered.js").Pool} pool
 * @param {HTMLElement} panel
 */
export function pictureControls({ state, set, watch }, pool, panel) {
  const text = words.puyo.share;
  const [crop, numbers, caption] = [1, 2, 3].map(() =>
    html("input", { type: "checkbox", checked: true, onchange: showPreview }),
  );
  const preview = html("canvas", { class: "puyo-preview", role: "img" });
  const error = errorLine();
  let isDrawing = false;

  /** @type {(rows: string[], cellPixels: number) => import("../board/picture.js").Framing} */
  const framing = (rows, cellPixels) => ({
    markings: markings(),
    cellPixels,
    top: crop.checked ? spareRows(rows) : 0,
    hasNumbers: numbers.checked,
  });

  /** @param {number} cellPixels */
  function drawScreen(cellPixels) {
    const scene = sceneOf({ ...state, aids: { ...state.aids, numbers: true } }, Math.ceil(state.time));
    return drawPicture(scene, framing(scene.rows, cellPixels), caption.checked ? screenCaption(state) : undefined)
      .canvas;
  }

  function showPreview() {
    if (panel.hidden) return;
    showPicture(preview, drawScreen(CELL_PIXELS.preview));
    preview.setAttribute("aria-label", screenCaption(state));
  }

  const png = () => drawScreen(CELL_PIXELS.png).convertToBlob();

  async function copyPng() {
    try {
      // Safari allows the copy only if it starts within the click, so the picture goes as a promise.
      await navigator.clipboard.write([new ClipboardItem({ "image/png": png() })]);
    } catch {
      throw new Refusal((words) => words.puyo.share.pictureNotCopied);
    }
    set({ message: { wording: (words) => words.puyo.share.pictureCopied } });
  }

  /** @param {boolean} isBusy */
  function setDrawing(isBusy) {
    isDrawing = isBusy;
    gif.textContent = isBusy ? text.drawing : text.gif;
    setAvailable(gif, !isBusy);
  }

  async function saveGif() {
    const timeline = timelineOf(state.work);
    const { chains, frames } = timeline;
    if (chains === 0) throw new Refusal((words) => words.puyo.share.nothingPops);
    const captions = caption.checked ? frames.map((_, frame) => frameCaption(timeline, frame)) : [];
    setDrawing(true);
    const film = { frames, captions, framing: framing(frames[0].rows, CELL_PIXELS.gif) };
    download(`chainlab-${chains}-chain.gif`, await pool.run("gif", film).finally(() => setDrawing(false)));
  }

  const gif = button(text.gif, () => isDrawing || error.attempt(saveGif));
  const save = button(text.png, () => error.attempt(async () => download("chainlab-field.png", await png())));
  const copy = button(text.copyPicture, () => error.attempt(copyPng));
  panel.addEventListener("toggle", showPreview);
  watch(() => [Math.ceil(state.time), ...sceneInputs(state)], showPreview);
  watch(() => [state.work], error.clear);
  const options = [ticked(text.crop, crop), ticked(text.numbers, numbers), ticked(text.caption, caption)];
  return [
    html("h2", {}, text.picture),
    html("div", { class: "puyo-beside" }, preview, html("div", { class: "stack" }, ...options)),
    html("div", { class: "puyo-actions" }, copy, save, gif),
    error.element,
  ];
}
