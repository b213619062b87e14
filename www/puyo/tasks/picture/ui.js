// The screen on which a picture's field is checked. It takes the place of the usual layout.
import { button, segmented } from "../../../common/controls.js";
import { focusSoon, make } from "../../../common/dom.js";
import { guard, html, nothing } from "../../../common/html.js";
import { codeFetched } from "../../../common/jobs.js";
import { words } from "../../../common/language.js";
import { COLORS, HEIGHT, WIDTH } from "../../core/rows.js";
import { actionButton } from "../../input/action-button.js";
import { painting } from "../../input/brush.js";
import { palette } from "../../widgets/palette.js";
import { accept, canAccept, cancel, chooseSide, correct, followOutline, readPicture } from "./correcting.js";
import { decode } from "./decode.js";
import { canvasOf, frameView, nameOfSide } from "./frame-view.js";
import { ROWS } from "./outline.js";
import { sideOf } from "./task.js";

/** @import { View } from "../../../common/html.js" */
/** @import { Tab, TaskUi } from "../../core/task.js" */
/** @import { Reading } from "./task.js" */

const CELL_PIXELS = 64;

/** @type {Tab["openPicture"]} */
export async function openPicture(tab, file) {
  tab.set({ message: { wording: (words) => words.picture.busy } });
  try {
    await readPicture(tab, await decode(file));
  } finally {
    tab.set({ message: undefined });
  }
  await codeFetched;
  focusSoon(".puyo-picture", { preventScroll: true });
  scrollTo(0, 0);
}

/** @type {(change: (state: Tab<Reading>["state"]) => void) => typeof change} */
const thenFocusField = (change) => (state) => {
  change(state);
  focusSoon('.puyo-layout [role=gridcell][tabindex="0"]', { preventScroll: true });
};

/** @param {Reading} doc */
function instruction(doc) {
  const [text, { unsure }] = [words.picture, sideOf(doc)];
  if (unsure.length > 0) return text.unsure({ cells: unsure.length });
  if (canAccept(doc)) return text.check;
  return doc.hasFound ? text.empty : text.notFound;
}

/**
 * Includes the row above the outline, to line up with the hidden row.
 * @type {(picture: ImageData, area: import("../../../pkg/puyo.js").Area) => HTMLCanvasElement}
 */
function enlarged(picture, { x, y, width, height }) {
  const canvas = make("canvas", { width: WIDTH * CELL_PIXELS, height: HEIGHT * CELL_PIXELS, "aria-hidden": "true" });
  const row = height / ROWS;
  canvas
    .getContext("2d")
    ?.drawImage(canvasOf(picture), x, y - row, width, height + row, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** @type {(tab: Tab<Reading>, field: View) => View} */
function screen(tab, field) {
  const [text, { doc }] = [words.picture, tab.state];
  const { read } = sideOf(doc);
  /** @type {[number, string][]} */
  const sides = doc.sides.map((_, index) => [index, nameOfSide(doc, index)]);
  const sideSwitch = segmented(text.side, sides, { value: doc.chosen, set: (side) => tab.update(chooseSide, side) });
  return html`<section class="puyo-picture ${doc.hasFound ? "" : "unfound"}" tabindex="-1" aria-labelledby="puyo-picture-title">
    <h2 id="puyo-picture-title" class="roomy">${text.title}</h2>
    ${frameView(tab, doc)}
    <p class="puyo-instruction" role="status">${instruction(doc)}</p>
    <div class="puyo-comparison">${guard([read], () => enlarged(doc.picture, read.area))}${field}${palette(tab, `${COLORS}O`)}</div>
    <div class="puyo-choice row tight">
      ${sides.length > 1 ? sideSwitch : nothing}
      ${actionButton(tab, "undo", { picture: "undo" })}${actionButton(tab, "cancel")}
      ${button(text.accept, () => tab.update(thenFocusField(accept)), { kind: "primary", isAvailable: canAccept(doc) })}
    </div>
    <p class="puyo-outline-help hint" id="puyo-outline-keys">${text.help}</p>
  </section>`;
}

/** @type {TaskUi<Reading>} */
export default {
  actions: { cancel: { change: thenFocusField(cancel), keys: ["Escape"] } },
  ...painting(correct),
  jobs: [followOutline],
  decorate: ({ doc }, { rows }) => ({ rows, unsure: sideOf(doc).unsure }),
  view: (tab) => ({ screen: (field) => screen(tab, field) }),
};
