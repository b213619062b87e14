// Small parts that the views share.
import { button, select } from "../../common/controls.js";
import { html, svg } from "../../common/dom.js";
import { CELL, drawSprites } from "../board/puyo-art.js";
import { randomSeed, unplaced } from "../model/playing.js";
import { describeStep, explain, refusal } from "./words.js";

/** @import { Step } from "../../pkg/chainlab.js" */
/** @import { Attributes, Child } from "../../common/dom.js" */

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
  close: "m6 6 12 12M18 6 6 18",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "puyo-icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );
}

/**
 * @param {Element} picture
 * @param {string} label
 * @param {() => void} onClick
 * @param {string} [key] Its shortcut, for the tooltip.
 */
export function pictureButton(picture, label, onClick, key) {
  return button(picture, onClick, {
    class: "puyo-square",
    "aria-label": label,
    title: key ? `${label} (${key})` : label,
  });
}

/**
 * A picture of puyo in a column, for decoration.
 * @param {string} letters Top first.
 */
export function swatch(letters) {
  const element = html("canvas", { class: "puyo-swatch", width: CELL, height: CELL * letters.length });
  const sprites = [...letters].map((letter, index) => ({ letter, x: CELL / 2, y: (index + 0.5) * CELL }));
  drawSprites(/** @type {CanvasRenderingContext2D} */ (element.getContext("2d")), sprites);
  return element;
}

/**
 * A small puyo with a few characters beside it.
 * @param {string} letter
 * @param {string} label What the whole means, in words.
 * @param {Child[]} children
 */
export function chip(letter, label, ...children) {
  return html(
    "span",
    { class: "puyo-chip", role: "img", "aria-label": label, title: label },
    swatch(letter),
    ...children,
  );
}

/**
 * A step of the queue as it will appear, child above axis.
 * @param {string} caption
 * @param {Step | undefined} step
 */
export function stepPicture(caption, step) {
  const label = `${caption}: ${step ? describeStep(unplaced(step)) : "nothing"}`;
  const picture = step && swatch("pair" in step ? step.pair[1] + step.pair[0] : "O");
  return html("div", { class: "puyo-step", role: "img", "aria-label": label, title: label }, caption, picture);
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is; the action must itself do nothing.
 * @param {Element} control
 * @param {boolean} isAvailable
 */
export const setAvailable = (control, isAvailable) => control.setAttribute("aria-disabled", String(!isAvailable));

/**
 * @param {Element[]} buttons
 * @param {number} pressed Its index.
 */
export function setPressed(buttons, pressed) {
  for (const [index, each] of buttons.entries()) each.setAttribute("aria-pressed", String(index === pressed));
}

/**
 * @param {number} from
 * @param {number} to
 * @param {number} chosen
 * @param {Attributes} [attributes]
 */
export function numberSelect(from, to, chosen, attributes) {
  const numbers = Array.from({ length: to - from + 1 }, (_, index) => String(from + index));
  const element = select(Object.fromEntries(numbers.map((number) => [number, number])), attributes);
  element.value = String(chosen);
  return element;
}

/**
 * @param {string} caption
 * @param {HTMLInputElement} box
 */
export const ticked = (caption, box) => html("label", { class: "puyo-tick" }, box, caption);

/**
 * A form whose Enter key and submit button stay on the page.
 * @param {() => void} onSubmit
 * @param {Element[]} children
 */
export function form(onSubmit, ...children) {
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    onSubmit();
  }
  return html("form", { class: "stack", onsubmit }, ...children);
}

/** A box for a seed; left empty, it reads as a new one each time. */
export function seedBox() {
  const element = html("input", { type: "text", inputmode: "numeric", placeholder: "random", size: 7 });
  function read() {
    const text = element.value.trim();
    if (!/^\d*$/.test(text)) throw refusal("A seed is a whole number; leave it empty for a random one.");
    return text ? Number(text) : randomSeed();
  }
  return { element, read };
}

/**
 * The line beside a control that explains what went wrong with it.
 * @param {HTMLElement} [control] Marked invalid meanwhile.
 */
export function errorLine(control) {
  const element = html("p", { class: "error", role: "alert", hidden: true });

  function show(text = "") {
    element.textContent = text;
    element.hidden = !text;
    control?.setAttribute("aria-invalid", String(Boolean(text)));
  }

  /** @param {() => unknown} action Its refusal is shown, even one that comes later. */
  async function attempt(action) {
    show();
    try {
      await action();
    } catch (error) {
      show(explain(error));
    }
  }

  return { element, attempt, clear: () => show() };
}
