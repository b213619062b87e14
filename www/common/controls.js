import { html, isComposing } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => void} onClick
 * @param {Attributes} [attributes]
 */
export function button(label, onClick, attributes = {}) {
  return html("button", { type: "button", onclick: onClick, ...attributes }, label);
}

/**
 * @param {Record<string, string>} labels By value.
 * @param {Attributes} [attributes]
 */
export function select(labels, attributes = {}) {
  return html(
    "select",
    attributes,
    ...Object.entries(labels).map(([value, label]) => html("option", { value }, label)),
  );
}

/**
 * A caption above its control.
 * @param {string} caption
 * @param {Child[]} controls
 */
export function labelled(caption, ...controls) {
  return html("label", { class: "labelled" }, html("span", {}, caption), ...controls);
}

/**
 * A closed panel for rare controls.
 * @param {string} title
 * @param {Child[]} children
 */
export function disclosure(title, ...children) {
  return html("details", {}, html("summary", {}, title), html("div", { class: "stack" }, ...children));
}

/**
 * @param {{ min: number, max: number }} range
 * @param {number} chosen
 * @param {Attributes} [attributes]
 */
export function numberSelect({ min, max }, chosen, attributes) {
  const numbers = Array.from({ length: max - min + 1 }, (_, index) => String(min + index));
  const element = select(Object.fromEntries(numbers.map((number) => [number, number])), attributes);
  element.value = String(chosen);
  return element;
}

/**
 * A checkbox or a radio button before its caption.
 * @param {string} caption
 * @param {HTMLElement} box
 */
export const ticked = (caption, box) => html("label", { class: "tick" }, box, caption);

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
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => event.key === "Enter" && isComposing(event) && event.preventDefault();
  return html("form", { class: "stack", autocomplete: "off", onsubmit, onkeydown }, ...children);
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
