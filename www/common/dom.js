/** @typedef {Node | string | false | null | undefined} Child Strings become text, never markup. */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: never) => void)>} Attributes */

/**
 * Makes an HTML element. An `on…` attribute takes a listener; `false` and `undefined` leave an attribute out.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function html(name, attributes = {}, ...children) {
  return fill(document.createElement(name), attributes, children);
}

/**
 * Makes an SVG element, as `html` does.
 * @template {keyof SVGElementTagNameMap} Name
 * @param {Name} name
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(name, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);
}

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @param {string} id Of an element that index.html has. */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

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
 * Fills an element anew with the same controls, and carries over what had been typed, chosen and opened in them.
 * @param {HTMLElement} parent
 * @param {() => void} fill
 */
export function refill(parent, fill) {
  const controls = () => [
    .../** @type {NodeListOf<HTMLInputElement & HTMLDetailsElement>} */ (
      parent.querySelectorAll("input:not([type=file]), textarea:read-write, select, details")
    ),
  ];
  const before = controls();
  parent.replaceChildren();
  fill();
  const after = controls();
  for (const [index, { value, checked, open }] of before.length === after.length ? before.entries() : []) {
    Object.assign(after[index], after[index].matches("details") ? { open } : { value, checked });
  }
}
