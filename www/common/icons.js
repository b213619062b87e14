import { button } from "./controls.js";
import { html } from "./html.js";
import { words } from "./language.js";

/** Strokes on a 24-unit square. */
const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "m15 5 5 5-5 5m5-5H9a4.5 4.5 0 0 0 0 9h3",
  play: "M8 5v14l11-7z",
  pause: "M9 5v14m6-14v14",
  first: "M6 6v12M18 6l-7 6 7 6",
  back: "m15 6-7 6 7 6",
  forward: "m9 6 7 6-7 6",
  left: "M19 12H5m6-6-6 6 6 6",
  right: "M5 12h14m-6-6 6 6-6 6",
  up: "M12 19V5m-6 6 6-6 6 6",
  down: "M12 5v14m-6-6 6 6 6-6",
  turnLeft: "M4 4v5h5M4.5 9A8 8 0 1 1 5 16",
  turnRight: "M20 4v5h-5m4.5 0a8 8 0 1 0-.5 7",
  eraser: "M20 20H8l-4.5-5L14 4l7 7-9 9M8 10l7 7",
  bin: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  plus: "M12 5v14M5 12h14",
  close: "m6 6 12 12M18 6 6 18",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/**
 * @param {import("./html.js").View} picture
 * @param {string} label
 * @param {() => unknown} onClick
 * @param {Parameters<typeof button>[2] & { key?: string }} [options] With its shortcut, for the tooltip.
 */
export function pictureButton(picture, label, onClick, { key, kind = "", ...options } = {}) {
  const title = key ? words.page.withKey({ label, key }) : label;
  return button(picture, onClick, { ...options, kind: `square ${kind}`, label, title });
}
