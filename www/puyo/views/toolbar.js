import { button, select } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { EXAMPLES } from "../model/examples.js";
import { open, redo, undo } from "../model/history.js";
import { chooseMode } from "../model/playing.js";
import { icon, pictureButton, setAvailable, setPressed } from "./widgets.js";
import { capitalized } from "./words.js";

const MODES = /** @type {const} */ (["edit", "play"]);

/**
 * @param {import("../model/store.js").Store} store
 * @param {() => void} focusField
 */
export function toolbarView({ state, update, watch }, focusField) {
  const modes = MODES.map((mode) =>
    button(capitalized(mode), () => {
      update(chooseMode, mode);
      focusField();
    }),
  );
  const names = Object.keys(EXAMPLES);
  const examples = select(
    { "": "Examples…", ...Object.fromEntries(names.map((name) => [name, name])) },
    { "aria-label": "Examples", onchange: openExample },
  );
  examples.options[0].disabled = true;
  const undoButton = pictureButton(icon("undo"), "Undo", () => update(undo), "Ctrl+Z");
  const redoButton = pictureButton(icon("redo"), "Redo", () => update(redo), "Ctrl+Y");

  function openExample() {
    update(open, EXAMPLES[examples.value], "stock");
    // In play mode the arrows belong to the pair, not to this menu.
    if (state.work.mode === "play") focusField();
  }

  watch(
    ({ work, past, future }) => [work, past.length, future.length],
    (work, undoable, redoable) => {
      setPressed(modes, MODES.indexOf(work.mode));
      examples.value = names.find((name) => EXAMPLES[name].note === work.note) ?? "";
      setAvailable(undoButton, undoable > 0);
      setAvailable(redoButton, redoable > 0);
    },
  );
  const modeSwitch = html("div", { class: "segmented", role: "group", "aria-label": "Mode" }, ...modes);
  return html("div", { class: "puyo-toolbar" }, modeSwitch, examples, undoButton, redoButton);
}
