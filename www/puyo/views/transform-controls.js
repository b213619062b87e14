import { button, select } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { icon, pictureButton } from "../../common/icons.js";
import { words } from "../../common/language.js";
import { mirrorField, shiftField, swapColors } from "../model/editing.js";
import { colorNames } from "../wording/describe.js";

/** @param {import("../model/state.js").Store} store */
export function transformControls({ update }) {
  const text = words.puyo.transform;
  const shifts = /** @type {const} */ (["left", "right", "up", "down"]).map((direction) =>
    pictureButton(icon(direction), text.shift[direction], () => update(shiftField, direction)),
  );
  const one = select(colorNames(), { "aria-label": text.one });
  const other = select(colorNames(), { "aria-label": text.other });
  other.value = "G";
  const mirror = button(text.mirror, () => update(mirrorField));
  const swap = button(text.swap, () => update(swapColors, one.value, other.value));
  return [html("div", { class: "row" }, ...shifts, mirror), html("div", { class: "row" }, one, other, swap)];
}
