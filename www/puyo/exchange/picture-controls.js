// Saves what is on screen as a picture, and its chain as an animation.
import { button, errorLine, tick } from "../../common/controls.js";
import { download } from "../../common/export.js";
import { html } from "../../common/html.js";
import { words } from "../../common/language.js";
import { attempt, bind, definePart } from "../../common/part.js";
import { Refusal } from "../../common/refusal.js";
import { drawPicture, onPage, spareRows } from "../board/picture.js";
import { timelineOf } from "../core/playback.js";
import { sceneOf } from "../core/scene.js";
import { frameCaption } from "../wording/describe.js";
import { markings } from "../wording/field.js";

/** @import { State } from "../core/state.js" */
/** @import { Tab } from "../core/task.js" */

const CELL_PIXELS = { png: 64, gif: 48, preview: 32 };

const options = definePart(() => ({ crop: true, numbers: true, caption: true, isDrawing: false }));
const saving = definePart(
  () => ({}),
  (/** @type {State} */ state) => state.work,
);

/** @type {(state: State, rows: string[], cellPixels: number) => import("../board/picture.js").Framing} */
function framing(state, rows, cellPixels) {
  const { crop, numbers } = options.of(state);
  return { markings: markings(), cellPixels, top: crop ? spareRows(rows) : 0, hasNumbers: numbers };
}

/** @param {State} state */
const captionOf = (state) => state.loaded[state.work.task]?.caption(state);

/** @type {(state: State, cellPixels: number) => OffscreenCanvas} */
function drawScreen(state, cellPixels) {
  const scene = sceneOf(state, { hasNumbers: true });
  const caption = options.of(state).caption ? captionOf(state) : undefined;
  return drawPicture(scene, framing(state, scene.rows, cellPixels), caption).canvas;
}

/** @param {State} state */
const png = (state) => drawScreen(state, CELL_PIXELS.png).convertToBlob();

/** @param {Tab} tab */
const savePng = async ({ state }) => download("chainlab-field.png", await png(state));

/** @param {Tab} tab */
async function copyPng({ state, set }) {
  try {
    // Safari allows the copy only if it starts within the click, so the picture goes as a promise.
    await navigator.clipboard.write([new ClipboardItem({ "image/png": png(state) })]);
  } catch {
    throw new Refusal((words) => words.puyo.share.pictureNotCopied);
  }
  set({ message: { wording: (words) => words.puyo.share.pictureCopied } });
}

/** @param {Tab} tab */
async function saveGif({ state, update, pool }) {
  const timeline = timelineOf(state);
  const { chains, frames } = timeline;
  if (options.of(state).isDrawing) return;
  if (chains === 0) throw new Refusal((words) => words.puyo.share.nothingPops);
  const captions = options.of(state).caption ? frames.map((_, frame) => frameCaption(timeline, frame)) : [];
  const film = { frames, captions, framing: framing(state, frames[0].rows, CELL_PIXELS.gif) };
  update(options.set, { isDrawing: true });
  const gif = await pool.run("gif", film).finally(() => update(options.set, { isDrawing: false }));
  download(`chainlab-${chains}-chain.gif`, gif);
}

/** @param {Tab} tab */
export function pictureControls(tab) {
  const text = words.puyo.share;
  const { isDrawing } = options.of(tab.state);
  const ticks = /** @type {const} */ (["crop", "numbers", "caption"]).map((key) =>
    tick(text[key], bind(tab, options, key)),
  );
  /** @param {(tab: Tab) => unknown} action */
  const doing = (action) => () => attempt(tab, saving, () => action(tab));
  return html`
    <h2>${text.picture}</h2>
    <div class="puyo-beside">
      <div class="puyo-preview" role="img" aria-label=${captionOf(tab.state) ?? text.picture}>
        ${onPage(drawScreen(tab.state, CELL_PIXELS.preview))}
      </div>
      <div class="stack">${ticks}</div>
    </div>
    <div class="row tight filled">
      ${button(text.copyPicture, doing(copyPng))}${button(text.png, doing(savePng))}
      ${button(isDrawing ? text.drawing : text.gif, doing(saveGif), { isAvailable: !isDrawing })}
    </div>
    ${errorLine(saving.of(tab.state).error)}`;
}
