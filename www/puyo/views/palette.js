import { button, setPressed } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { icon, pictureButton } from "../../common/icons.js";
import { words } from "../../common/language.js";
import { chooseBrush, clearAll } from "../model/editing.js";
import { EMPTY, LETTERS } from "../model/rows.js";
import { swatch } from "./pictures.js";

const TOOLS = /** @type {const} */ (["paint", "insert", "delete"]);

/** @param {import("../model/state.js").Store} store */
export function paletteView({ update, set, watch }) {
  const text = words.puyo.palette;
  /** @type {Record<string, string>} */
  const names = text.brushes;
  const brushes = LETTERS.map((letter) => {
    const choose = () => update(chooseBrush, letter);
    if (letter === EMPTY) return pictureButton(icon("eraser"), names[letter], choose, text.rightClick);
    return pictureButton(swatch(letter), names[letter], choose, letter);
  });
  const tools = TOOLS.map((tool) => button(text.tools[tool], () => set({ tool }), { title: text.toolHints[tool] }));

  watch(
    ({ brush, tool }) => [LETTERS.indexOf(brush), TOOLS.indexOf(tool)],
    (brush, tool) => {
      setPressed(brushes, brush);
      setPressed(tools, tool);
    },
  );
  const clear = button(text.clear, () => update(clearAll), { title: text.clearHint });
  return html("div", { class: "puyo-rail", role: "group", "aria-label": text.label }, ...brushes, ...tools, clear);
}
