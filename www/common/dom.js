// The little that is done to the document outside a template.

/**
 * Makes an element for code that keeps hold of it. An `on…` attribute takes a listener.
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

/**
 * Waits until the latest change is drawn, since the element may not be there yet.
 * @param {string} selector
 * @param {FocusOptions} [options]
 */
export function focusSoon(selector, options) {
  const focus = () => /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus(options);
  // A change that is still being made has not queued its draw yet.
  queueMicrotask(() => queueMicrotask(focus));
}

/**
 * For `ref`: brings an item that is out of sight to the middle of its list, and leaves the page where it is.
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

/**
 * Whether a key only serves an input method, as the Enter that confirms a word does. Safari tells it by the code alone.
 * @param {KeyboardEvent} event
 */
export const isComposing = ({ isComposing, keyCode }) => isComposing || keyCode === 229;

/**
 * Browsers press a button, or hand in a form, again and again while Enter is held.
 * @param {KeyboardEvent} event
 */
export function ignoreHeldEnter(event) {
  if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
}
