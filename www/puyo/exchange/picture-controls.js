// The part of the Share sheet that saves a PNG or a GIF.
import { button, entriesOf, errorLine, tick } from "../../common/controls.js";
import { download } from "../../common/export.js";
import { paragraph } from "../../common/format.js";
import { guard, html, nothing } from "../../common/html.js";
import { words } from "../../common/language.js";
import { Refusal } from "../../common/refusal.js";
import { bind, catchRefusal, defineSlice } from "../../common/slice.js";
import { momentsOf } from "../board/gif.js";
import { drawPicture, onPage, spareRows } from "../board/picture.js";
import { canReadCanvas, scrambled } from "../board/readback.js";
import { sceneAt } from "../core/scene.js";
import { captionAt, describeStep } from "../wording/describe.js";
import { markings } from "../wording/field.js";
import { sharesOf } from "./sharing.js";

/** @import { State } from "../core/state.js" */
/** @import { Picture, Tab } from "../core/task.js" */

const CELL_PIXELS = { png: 64, gif: 48, preview: 32 };

const options = defineSlice(() => ({ crop: true, numbers: true, caption: true, isDrawing: false }));
const saving = defineSlice(
  () => ({}),
  (/** @type {State} */ state) => state.doc,
);

/** @type {(state: State, rows: string[], cellPixels: number) => import("../board/picture.js").Framing} */
function framing(state, rows, cellPixels) {
  const { crop, numbers } = options.of(state);
  return { markings: markings(), cellPixels, top: crop ? spareRows(rows) : 0, hasNumbers: numbers };
}

/** @param {State} state */
const pictureOf = (state) => sharesOf(state).chosen.picture;

/** @type {(state: State, picture: Picture, cellPixels: number) => OffscreenCanvas} */
function draw(state, { caption, ...picture }, cellPixels) {
  const shown = options.of(state).caption ? { ...picture, caption } : picture;
  return drawPicture(shown, framing(state, picture.scene.rows, cellPixels)).canvas;
}

/** @param {State} state */
function png(state) {
  if (!canReadCanvas()) throw scrambled();
  return draw(state, pictureOf(state), CELL_PIXELS.png).convertToBlob();
}

/** @param {Tab} tab */
const savePng = async ({ state }) => download("chainlab-field.png", await png(state));

/** @param {Tab} tab */
async function copyPng({ state, set }) {
  // Safari allows the copy only if it starts within the click, so the picture goes as a promise.
  const picture = png(state);
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
  } catch {
    throw new Refusal((words) => words.share.pictureNotCopied);
  }
  set({ message: { wording: (words) => words.share.pictureCopied } });
}

/** @param {Tab} tab */
async function saveGif({ state, update, pool }) {
  const [{ timeline }, { caption, isDrawing }] = [pictureOf(state), options.of(state)];
  if (!timeline || isDrawing) return;
  const { chains, frames } = timeline;
  const stills = momentsOf(frames).map(({ time, milliseconds }) => ({
    picture: { scene: sceneAt(frames, time), caption: caption ? captionAt(timeline, time) : undefined },
    milliseconds,
  }));
  update(options.set, { isDrawing: true });
  const film = { stills, framing: framing(state, frames[0].rows, CELL_PIXELS.gif) };
  const gif = await pool.run("gif", film).finally(() => update(options.set, { isDrawing: false }));
  if (!gif) throw scrambled();
  download(`chainlab-${chains}-chain.gif`, gif);
}

/**
 * @param {Tab} tab
 * @param {Picture} picture
 */
export function pictureControls(tab, picture) {
  const text = words.share;
  const { scene, steps = [], goal, caption, timeline } = picture;
  const { isDrawing } = options.of(tab.state);
  const hasChain = Boolean(timeline?.chains);
  const applies = { crop: true, numbers: hasChain || scene.ghosts, caption };
  const names = { ...text, numbers: words.puyo.aids.numbers };
  const ticks = entriesOf(applies).map(([key, does]) => (does ? tick(names[key], bind(tab, options, key)) : nothing));
  const description = paragraph(
    goal,
    [caption, ...steps.map(describeStep)].filter(Boolean).join(words.page.betweenFacts),
  );
  /** @param {(tab: Tab) => unknown} action */
  const doing = (action) => () => catchRefusal(tab, saving, () => action(tab));
  return html`
    <h2>${text.picture}</h2>
    <div class="row tight filled">
      ${button(text.copyPicture, doing(copyPng))}${button(text.png, doing(savePng))}
      ${hasChain ? button(isDrawing ? text.drawing : text.gif, doing(saveGif), { isAvailable: !isDrawing }) : nothing}
    </div>
    ${errorLine(saving.of(tab.state).error)}
    <div class="puyo-beside">
      <div class="puyo-preview" role="img" aria-label=${description || text.picture}>
        ${guard([JSON.stringify([scene, description, options.of(tab.state)]), words], () => onPage(draw(tab.state, picture, CELL_PIXELS.preview)))}
      </div>
      <div class="stack tight">${ticks}</div>
    </div>`;
}
