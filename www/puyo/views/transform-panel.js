import { button, disclosure, select } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { mirrorField, shiftField, swapColors } from "../model/editing.js";
import { icon, pictureButton } from "./widgets.js";
import { COLOR_NAMES } from "./words.js";

/** @param {import("../model/store.js").Store} store */
export function transformPanel({ update }) {
  const shifts = /** @type {const} */ (["left", "right", "up", "down"]).map((direction) =>
    pictureButton(icon(direction), `Shift ${direction}`, () => update(shiftField, direction)),
  );
  const one = select(COLOR_NAMES, { "aria-label": "Color to swap" });
  const other = select(COLOR_NAMES, { "aria-label": "Color to swap it with" });
  other.value = "G";
  const mirror = button("Mirror", () => update(mirrorField));
  const swap = button("Swap", () => update(swapColors, one.value, other.value));
  return disclosure(
    "Shift, mirror, swap",
    html("div", { class: "row" }, ...shifts, mirror),
    html("div", { class: "row" }, one, other, swap),
  );
}
