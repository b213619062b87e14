// The whole picture, with an outline on each field. The chosen one is dragged, and resized by its corners.
import { make } from "../../../common/dom.js";
import { html, ref } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { rememberLast } from "../../../common/remember.js";
import { OFFSETS, WIDTH } from "../../core/rows.js";
import { ARROWS } from "../../input/brush.js";
import { chooseSide, placeOutline } from "./correcting.js";
import { ALL_EDGES, moved } from "./outline.js";

/** @import { Area } from "../../../pkg/puyo.js" */
/** @import { Edges } from "./outline.js" */
/** @import { Reading } from "./task.js" */
/** @typedef {import("../../core/task.js").Tab<Reading>} Tab */

/** @type {Edges[]} */
const CORNERS = [
  { top: true, left: true },
  { top: true, right: true },
  { bottom: true, left: true },
  { bottom: true, right: true },
];
/** In cells. */
const KEY_STEP = 0.25;
/** The gesture of all moves by key, so that a run of them is one step to undo. */
const KEYS = {};
/** A tall picture scrolls, and shows this many field heights at once. */
const FIELDS_IN_SIGHT = 1.5;

export const canvasOf = rememberLast((/** @type {ImageData} */ picture) => {
  const canvas = make("canvas", { width: picture.width, height: picture.height, "aria-hidden": "true" });
  canvas.getContext("2d")?.putImageData(picture, 0, 0);
  return canvas;
});

/** For `ref`, which calls it once for each picture: scrolls a tall picture to the outline, and leaves the page still. */
const centering = rememberLast((/** @type {ImageData} */ _) => (/** @type {Element=} */ outline) => {
  queueMicrotask(() => {
    const frame = outline?.closest(".puyo-frame");
    if (frame && outline instanceof HTMLElement) {
      frame.scrollTop = outline.offsetTop + (outline.offsetHeight - frame.clientHeight) / 2;
    }
  });
});

/** @type {(doc: Reading, index: number) => string} */
export function nameOfSide({ sides }, index) {
  const text = words.picture;
  return sides.length === 2 ? [text.left, text.right][index] : String(index + 1);
}

/**
 * The outline is drawn no higher than the picture, so that its top corners can be gripped.
 * @type {(area: Area, picture: ImageData) => string}
 */
const styleOf = ({ x, y, width, height }, picture) =>
  `left: ${(100 * x) / picture.width}%; width: ${(100 * width) / picture.width}%;
   top: ${(100 * Math.max(0, y)) / picture.height}%; bottom: ${100 - (100 * (y + height)) / picture.height}%`;

/** @type {(tab: Tab, doc: Reading, edges: Edges) => (down: PointerEvent) => void} */
const gripping =
  (tab, { picture, sides, chosen }, edges) =>
  (down) => {
    if (!down.isPrimary || down.button !== 0) return;
    down.stopPropagation();
    const [grip, start] = [/** @type {HTMLElement} */ (down.currentTarget), sides[chosen].outline];
    const scale = picture.width / canvasOf(picture).getBoundingClientRect().width;
    grip.setPointerCapture(down.pointerId);
    grip.onpointermove = ({ pointerId, clientX, clientY }) => {
      if (pointerId !== down.pointerId) return;
      const [across, along] = [(clientX - down.clientX) * scale, (clientY - down.clientY) * scale];
      tab.update(placeOutline, moved(start, edges, [across, along], picture), down);
    };
    grip.onlostpointercapture = () => {
      grip.onpointermove = null;
    };
  };

/**
 * With Shift, the arrows move the top right corner, since a field grows from its floor.
 * @type {(tab: Tab, doc: Reading) => (event: KeyboardEvent) => void}
 */
const movingByKeys =
  (tab, { picture, sides, chosen }) =>
  (event) => {
    const direction = ARROWS[event.key];
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [{ outline }, [across, along]] = [sides[chosen], OFFSETS[direction]];
    const step = (KEY_STEP * outline.width) / WIDTH;
    const edges = event.shiftKey ? CORNERS[1] : ALL_EDGES;
    tab.update(placeOutline, moved(outline, edges, [across * step, along * step], picture), KEYS);
  };

/** @type {(tab: Tab, doc: Reading) => unknown} */
export function frameView(tab, doc) {
  const { picture, sides, chosen } = doc;
  // These only take clicks. The keyboard uses the Left and Right buttons.
  const others = sides.map(
    ({ outline }, index) => html`<div class="puyo-outline other" ?hidden=${index === chosen}
      .style=${styleOf(outline, picture)} @click=${() => tab.update(chooseSide, index)}></div>`,
  );
  const grips = CORNERS.map(
    (edges) => html`<span class=${Object.keys(edges).join(" ")} @pointerdown=${gripping(tab, doc, edges)}></span>`,
  );
  const shape = picture.width / Math.min(picture.height, FIELDS_IN_SIGHT * doc.fieldHeight);
  const outline = html`<div class="puyo-outline chosen" role="application" tabindex="0" aria-label=${words.picture.outline}
    aria-describedby="puyo-outline-keys" .style=${styleOf(sides[chosen].outline, picture)} ${ref(centering(picture))}
    @pointerdown=${gripping(tab, doc, ALL_EDGES)} @keydown=${movingByKeys(tab, doc)}>${grips}</div>`;
  return html`<div class="puyo-frame" .style=${`--shape: ${shape}`}>
    <div>${canvasOf(picture)}${others}${outline}</div>
  </div>`;
}
