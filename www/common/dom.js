// Helpers for the few things that a template cannot do.
import { rememberLast } from "./remember.js";

/**
 * Makes an element outside any template. An `on…` attribute takes a listener.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Record<string, string | number | (() => void)>} [attributes]
 * @param {(Node | string)[]} children
 */
export function make(name, attributes = {}, ...children) {
  const element = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(key.slice(2), value);
    else element.setAttribute(key, String(value));
  }
  element.append(...children);
  return element;
}

/** @type {(selector: string, act: (element: HTMLElement) => void) => void} Waits until the latest change is drawn. */
function onceDrawn(selector, act) {
  function find() {
    const element = document.querySelector(selector);
    if (element) act(/** @type {HTMLElement} */ (element));
  }
  // Called inside a change, this runs before the draw is queued, so it has to wait twice.
  queueMicrotask(() => queueMicrotask(find));
}

/** @type {(selector: string, options?: FocusOptions) => void} The element need not be there yet. */
export const focusSoon = (selector, options) => onceDrawn(selector, (element) => element.focus(options));

/** @param {string} selector Scrolls to it only if it is out of sight. */
export const showSoon = (selector) => onceDrawn(selector, (element) => element.scrollIntoView({ block: "nearest" }));

/**
 * A `ref` callback that scrolls a hidden item to the middle of its list, without scrolling the page.
 * @param {Element} [item]
 */
export function centerInList(item) {
  queueMicrotask(() => {
    const list = item?.closest("[data-follows]");
    if (!list || !item) return;
    const [box, { x, y, width, height }] = [list.getBoundingClientRect(), item.getBoundingClientRect()];
    const [right, down] = [x + width / 2 - box.x - box.width / 2, y + height / 2 - box.y - box.height / 2];
    if (Math.abs(right) > box.width / 2 || Math.abs(down) > box.height / 2) list.scrollBy(right, down);
  });
}

/**
 * Whether an event happened in a box that takes text.
 * @param {Pick<Event, "target">} event
 */
export const isTyping = ({ target }) =>
  target instanceof Element && target.matches(":is(textarea, input[type=text]):read-write");

/** @param {File} file */
export const isPicture = (file) => file.type.startsWith("image/");

/**
 * What was pasted or dropped. Cells from a spreadsheet come with a picture of themselves, which is left out.
 * @type {(event: Event, data: DataTransfer | null) => import("./page.js").Given}
 */
export function givenIn(event, data) {
  const [file, text] = [data?.files[0], data?.getData("text/plain") ?? ""];
  const isCells = file && isPicture(file) && /[\t\n]/.test(text.trim());
  return { text, file: isCells ? undefined : file, isInBox: isTyping(event) };
}

/**
 * Whether a key belongs to an input method, like the Enter that confirms a word. Safari reports only the key code.
 * @param {KeyboardEvent} event
 */
export const isComposing = ({ isComposing, keyCode }) => isComposing || keyCode === 229;

/**
 * Without this, browsers press a button or submit a form again and again while Enter is held.
 * @param {KeyboardEvent} event
 */
export function ignoreHeldEnter(event) {
  if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
}

const lessMotion = rememberLast(() => matchMedia("(prefers-reduced-motion: reduce)"));

export const prefersLessMotion = () => lessMotion().matches;
