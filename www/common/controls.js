import { html } from "./dom.js";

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
  return html("details", { class: "card" }, html("summary", {}, title), html("div", { class: "stack" }, ...children));
}
