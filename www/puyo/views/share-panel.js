import { button, disclosure, labelled, select, setAvailable, ticked } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { errorLine } from "../../common/error-line.js";
import { copyText, download } from "../../common/export.js";
import { words } from "../../common/language.js";
import { Refusal } from "../../common/refusal.js";
import { drawPicture } from "../board/field-art.js";
import { writeShared } from "../io/exporting.js";
import { timelineOf } from "../model/analysis.js";
import { sceneAt } from "../model/scene.js";
import { positionOf } from "../model/state.js";
import { describeChain } from "../wording/describe.js";
import { markings } from "../wording/field.js";

/** @import { Format } from "../../pkg/chainlab.js" */
/** @import { Pool } from "../jobs/offered.js" */
/** @import { Store } from "../model/state.js" */

const PNG_CELL_PIXELS = 64;

/** @param {Store} store */
function linkControls({ state, set, watch }) {
  const text = words.puyo.share;
  const format = select(words.puyo.formats, { onchange: write });
  const fieldOnly = html("input", { type: "checkbox", onchange: write });
  const fieldOnlyLabel = ticked(text.fieldOnly, fieldOnly);
  const output = html("textarea", { class: "puyo-text", rows: 3, readonly: true, "aria-label": text.output });
  const error = errorLine();
  const copy = button(text.copy, async () => {
    if (!output.value) return;
    output.select();
    const isCopied = await copyText(output.value);
    set({ message: { wording: ({ puyo }) => (isCopied ? puyo.share.copied : puyo.share.selected) } });
  });

  function write() {
    const { work } = state;
    fieldOnlyLabel.hidden = work.queue.length === 0 && !work.goal;
    output.value = "";
    error.attempt(() => {
      const position = fieldOnly.checked ? { rows: work.rows } : positionOf(work);
      output.value = writeShared(position, /** @type {Format} */ (format.value));
    });
    output.hidden = !output.value;
    setAvailable(copy, !output.hidden);
  }

  watch(({ work }) => [work], write);
  return [
    html("div", { class: "puyo-fields" }, labelled(text.format, format), copy),
    output,
    error.element,
    fieldOnlyLabel,
  ];
}

/**
 * @param {Store} store
 * @param {Pool} pool
 */
function pictureControls({ state }, pool) {
  const text = words.puyo.share;
  const error = errorLine();

  async function savePng() {
    const timeline = timelineOf(state.work);
    const scene = sceneAt(timeline.frames, Math.ceil(state.time));
    const { canvas } = drawPicture(scene, markings(), describeChain(timeline), PNG_CELL_PIXELS);
    download("chainlab-field.png", await canvas.convertToBlob());
  }

  async function saveGif() {
    const { chains, frames, links } = timelineOf(state.work);
    if (chains === 0) throw new Refusal((words) => words.puyo.share.nothingPops);
    const captions = frames.map(({ link }) => {
      const fired = links.slice(0, link || chains);
      return describeChain({ chains: fired.length, score: fired.reduce((sum, { score }) => sum + score, 0) });
    });
    gif.disabled = true;
    gif.textContent = text.drawing;
    try {
      download(`chainlab-${chains}-chain.gif`, await pool.run("gif", { frames, captions, markings: markings() }));
    } finally {
      gif.disabled = false;
      gif.textContent = text.gif;
    }
  }

  const png = button(text.png, () => error.attempt(savePng));
  const gif = button(text.gif, () => error.attempt(saveGif));
  return [html("div", { class: "row" }, png, gif), error.element];
}

/**
 * @param {Store} store
 * @param {Pool} pool
 */
export const sharePanel = (store, pool) =>
  disclosure(words.puyo.share.title, ...linkControls(store), ...pictureControls(store, pool));
