import { button, select, setAvailable, setPressed } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { icon, pictureButton } from "../../common/icons.js";
import { words } from "../../common/language.js";
import { example } from "../model/examples.js";
import { chooseMode } from "../model/playing.js";
import { open, redo, undo } from "../model/undo.js";

/** @import { ExampleName } from "../model/examples.js" */

const MODES = /** @type {const} */ (["edit", "play"]);

/**
 * @param {import("../model/state.js").Store} store
 * @param {import("../board/board.js").Board} board
 */
export function toolbarView({ state, update, watch }, board) {
  const text = words.puyo.toolbar;
  const { label, prompt, names } = words.puyo.examples;
  const modes = MODES.map((mode) =>
    button(text.modes[mode], () => {
      update(chooseMode, mode);
      board.focus();
    }),
  );
  const examples = select({ "": prompt, ...names }, { "aria-label": label, onchange: openExample });
  examples.options[0].disabled = true;
  const undoButton = pictureButton(icon("undo"), text.undo, () => update(undo), "Ctrl+Z");
  const redoButton = pictureButton(icon("redo"), text.redo, () => update(redo), "Ctrl+Y");

  function openExample() {
    update(open, example(/** @type {ExampleName} */ (examples.value)));
    // In play mode the arrows belong to the pair, not to this menu.
    if (state.work.mode === "play") board.focus();
  }

  watch(
    ({ work, past, future }) => [work, past.length, future.length],
    (work, undoable, redoable) => {
      setPressed(modes, MODES.indexOf(work.mode));
      examples.value = work.origin && "example" in work.origin ? work.origin.example : "";
      setAvailable(undoButton, undoable > 0);
      setAvailable(redoButton, redoable > 0);
    },
  );
  const modeSwitch = html("div", { class: "segmented", role: "group", "aria-label": text.mode }, ...modes);
  return html("div", { class: "puyo-toolbar" }, modeSwitch, examples, undoButton, redoButton);
}
