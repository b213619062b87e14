// The screen on which a picture's field is checked. It replaces the task until the player accepts or cancels.
import { button, icon, pictureButton, segmented } from "../../common/controls.js";
import { focusSoon } from "../../common/dom.js";
import { html, nothing } from "../../common/html.js";
import { words } from "../../common/language.js";
import { givenPicture } from "../exchange/files.js";
import { keyOf } from "../input/key-names.js";
import { decode } from "./decode.js";
import { frameView, nameOfSide } from "./frame-view.js";
import { accept, canAccept, cancel, chooseSide, followOutline, proofOf, startProof, undo } from "./proof.js";
import { readingView } from "./reading-view.js";

/** @import { State } from "../core/state.js" */
/** @import { Tab } from "../core/task.js" */
/** @import { Proof } from "./proof.js" */

/** @param {State} state */
export const isReaderOpen = (state) => Boolean(proofOf(state));

/** @type {import("../../common/jobs.js").Job<Tab>} */
const openPicture = {
  subject: (state) => givenPicture.of(state).file,
  async run(tab, signal) {
    const file = /** @type {File} */ (givenPicture.of(tab.state).file);
    try {
      tab.set({ message: { wording: (words) => words.picture.busy } });
      await startProof(tab, await decode(file), signal);
      tab.set({ message: undefined });
      focusSoon(".puyo-picture", { preventScroll: true });
      scrollTo(0, 0);
    } finally {
      if (!signal.aborted) tab.update(givenPicture.reset);
    }
  },
};

/** @param {State} state */
export const readerJobs = (state) => (isReaderOpen(state) ? [openPicture, followOutline] : [openPicture]);

/** @type {(state: State, proof: Proof) => string} */
function instruction(state, { sides, chosen, hasFound }) {
  const [text, { unsure }] = [words.picture, sides[chosen]];
  if (unsure.length > 0) return text.unsure({ cells: unsure.length });
  if (canAccept(state)) return text.check;
  return hasFound ? text.empty : text.notFound;
}

/** @param {Tab} tab */
export function readerView(tab) {
  const [text, proof] = [words.picture, proofOf(tab.state)];
  if (!proof) return nothing;

  /** @param {(state: State) => void} change */
  function leave(change) {
    tab.update(change);
    focusSoon('.puyo-layout [role=gridcell][tabindex="0"]', { preventScroll: true });
  }
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === "Escape") leave(cancel);
    if (keyOf(event) !== "Z" || !(event.ctrlKey || event.metaKey) || event.shiftKey) return;
    event.preventDefault();
    tab.update(undo);
  }
  const canUndo = Boolean(proof.sides[proof.chosen].earlier);
  /** @type {[number, string][]} */
  const sides = proof.sides.map((_, index) => [index, nameOfSide(proof, index)]);
  const sideSwitch = segmented(text.side, sides, { value: proof.chosen, set: (side) => tab.update(chooseSide, side) });
  return html`<section class="puyo-picture ${proof.hasFound ? "" : "unfound"}" tabindex="-1" aria-labelledby="puyo-picture-title"
    @keydown=${onKey}>
    <h2 id="puyo-picture-title" class="roomy">${text.title}</h2>
    ${frameView(tab, proof)}
    <p class="puyo-instruction" role="status">${instruction(tab.state, proof)}</p>
    ${readingView(tab, proof)}
    <div class="puyo-choice row tight">
      ${sides.length > 1 ? sideSwitch : nothing}
      ${pictureButton(icon("undo"), words.puyo.actions.undo, () => tab.update(undo), { isAvailable: canUndo })}
      ${button(text.cancel, () => leave(cancel))}
      ${button(text.accept, () => leave(accept), { kind: "primary", isAvailable: canAccept(tab.state) })}
    </div>
    <p class="puyo-outline-help hint" id="puyo-outline-keys">${text.help}</p>
  </section>`;
}
