// The buttons that choose which puyo to paint.
import { icon, pictureButton } from "../../common/controls.js";
import { html } from "../../common/html.js";
import { words } from "../../common/language.js";
import { EMPTY } from "../core/rows.js";
import { brush, chooseBrush } from "../input/brush.js";
import { swatch } from "./chips.js";

/** @import { View } from "../../common/html.js" */
/** @import { Tab } from "../core/task.js" */

/** @type {(tab: Tab, letter: string) => View} */
export function brushButton({ state, update }, letter) {
  const text = words.puyo.palette;
  const [picture, key] = letter === EMPTY ? [icon("eraser"), text.rightClick] : [swatch(letter), letter];
  const name = /** @type {Record<string, string>} */ (text.brushes)[letter];
  return pictureButton(picture, name, () => update(chooseBrush, letter), {
    key,
    isPressed: letter === brush.of(state).letter,
  });
}

/** @type {(tab: Tab, letters: string) => View} */
export const palette = (tab, letters) =>
  html`<div class="puyo-rail puyo-palette" role="group" aria-label=${words.puyo.palette.label}>
    ${[...letters, EMPTY].map((letter) => brushButton(tab, letter))}
  </div>`;
