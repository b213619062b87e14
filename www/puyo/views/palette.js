import { button } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { chooseBrush, clearAll } from "../model/editing.js";
import { EMPTY } from "../model/rows.js";
import { icon, pictureButton, setPressed, swatch } from "./widgets.js";
import { CELL_NAMES, capitalized } from "./words.js";

const TOOLS = /** @type {const} */ ([
  ["paint", "Replace the cell"],
  ["insert", "Lift the stack and put a puyo under it"],
  ["delete", "Take a puyo out and close the gap"],
]);

/** @param {import("../model/store.js").Store} store */
export function paletteView({ update, set, watch }) {
  const letters = Object.keys(CELL_NAMES);
  const brushes = letters.map((letter) => {
    const choose = () => update(chooseBrush, letter);
    if (letter === EMPTY) return pictureButton(icon("eraser"), "Eraser", choose, "right-click");
    return pictureButton(swatch(letter), capitalized(CELL_NAMES[letter]), choose, letter);
  });
  const tools = TOOLS.map(([tool, title]) => button(capitalized(tool), () => set({ tool }), { title }));

  watch(
    ({ brush, tool }) => [letters.indexOf(brush), TOOLS.findIndex(([name]) => name === tool)],
    (brush, tool) => {
      setPressed(brushes, brush);
      setPressed(tools, tool);
    },
  );
  const clear = button("Clear", () => update(clearAll), { title: "Empty the field, with any queue and goal" });
  return html("div", { class: "puyo-rail", role: "group", "aria-label": "Palette" }, ...brushes, ...tools, clear);
}
