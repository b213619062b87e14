import { button, disclosure, labelled, select } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { copyText, download, pageLink } from "../../common/export.js";
import { write_position } from "../../pkg/chainlab.js";
import { drawPicture } from "../board/field-art.js";
import { sceneAt } from "../board/scene.js";
import { workers } from "../jobs/workers.js";
import { timelineOf } from "../model/analysis.js";
import { positionOf } from "../model/state.js";
import { errorLine, setAvailable, ticked } from "./widgets.js";
import { describeChain, FORMAT_NAMES, refusal } from "./words.js";

/** @import { Format } from "../../pkg/chainlab.js" */
/** @import { Store } from "../model/store.js" */

const PNG_CELL_PIXELS = 64;

/** @param {Store} store */
function linkControls({ state, set, watch }) {
  const format = select(FORMAT_NAMES, { onchange: write });
  const fieldOnly = html("input", { type: "checkbox", onchange: write });
  const fieldOnlyLabel = ticked("Field only, without queue or goal", fieldOnly);
  const output = html("textarea", { class: "puyo-text", rows: 3, readonly: true, "aria-label": "Text to share" });
  const error = errorLine();
  const copy = button("Copy", async () => {
    if (!output.value) return;
    output.select();
    set({ message: { text: (await copyText(output.value)) ? "Copied." : "Selected: now copy it yourself." } });
  });

  function write() {
    const { work } = state;
    fieldOnlyLabel.hidden = work.queue.length === 0 && !work.goal;
    output.value = "";
    error.attempt(() => {
      const position = fieldOnly.checked ? { rows: work.rows } : positionOf(work);
      const text = write_position(position, /** @type {Format} */ (format.value));
      output.value = format.value === "chainlab" ? pageLink(text) : text;
    });
    output.hidden = !output.value;
    setAvailable(copy, !output.hidden);
  }

  watch(({ work }) => [work], write);
  return [
    html("div", { class: "puyo-fields" }, labelled("Format", format), copy),
    output,
    error.element,
    fieldOnlyLabel,
  ];
}

/** @param {Store} store */
function pictureControls({ state }) {
  const error = errorLine();

  async function savePng() {
    const timeline = timelineOf(state.work);
    const scene = sceneAt(timeline.frames, Math.ceil(state.time));
    const { canvas } = drawPicture(scene, describeChain(timeline), PNG_CELL_PIXELS);
    download("chainlab-field.png", await canvas.convertToBlob());
  }

  async function saveGif() {
    const timeline = timelineOf(state.work);
    if (timeline.chains === 0) throw refusal("Nothing pops, so there is no chain to animate: fire one first.");
    gif.disabled = true;
    gif.textContent = "Drawing…";
    try {
      download(`chainlab-${timeline.chains}-chain.gif`, await workers.run("gif", timeline));
    } finally {
      gif.disabled = false;
      gif.textContent = "Save GIF";
    }
  }

  const png = button("Save PNG", () => error.attempt(savePng));
  const gif = button("Save GIF", () => error.attempt(saveGif));
  return [html("div", { class: "row" }, png, gif), error.element];
}

/** @param {Store} store */
export const sharePanel = (store) => disclosure("Share", ...linkControls(store), ...pictureControls(store));
