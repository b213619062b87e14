import { icon, pictureButton } from "../../common/icons.js";
import { words } from "../../common/language.js";
import { redo, undo } from "../core/undo.js";

/** @param {import("../core/task.js").Tab} tab */
export function undoButtons({ state: { past, future }, update }) {
  const text = words.puyo.toolbar;
  return [
    pictureButton(icon("undo"), text.undo, () => update(undo), { key: "Ctrl+Z", isAvailable: past.length > 0 }),
    pictureButton(icon("redo"), text.redo, () => update(redo), { key: "Ctrl+Y", isAvailable: future.length > 0 }),
  ];
}
