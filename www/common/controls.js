// Form controls. They keep no state: each shows the value that it is given, and reports every change.
import { isComposing } from "./dom.js";
import { html, live, nothing } from "./html.js";
import { ICONS } from "./icons.js";
import { words } from "./language.js";

/** @import { Wording } from "../locales/locale.js" */
/** @import { View } from "./html.js" */
/** @import { Binding } from "./slice.js" */
/** @typedef {Event & { target: HTMLInputElement & HTMLSelectElement & HTMLDetailsElement }} Changed */
/** @typedef {{ label?: string, name?: string, hintId?: string, errorId?: string }} Naming `errorId` means invalid. */

/** @param {Naming} naming */
const descriptionOf = ({ errorId, hintId }) => [errorId, hintId].join(" ").trim() || nothing;

/**
 * An unavailable button does nothing, but is not disabled, so that it keeps the keyboard's focus.
 * @param {View} content
 * @param {() => unknown} onClick
 * @param {{ kind?: string, label?: string, title?: string, isPressed?: boolean, isAvailable?: boolean, isOnce?: boolean }} [options]
 *   With `isOnce`, a double click counts as one.
 */
export const button = (content, onClick, { kind, label, title, isPressed, isAvailable = true, isOnce } = {}) =>
  html`<button type="button" class=${kind ?? nothing} aria-label=${label ?? nothing} title=${title ?? nothing}
    aria-pressed=${isPressed ?? nothing} aria-disabled=${!isAvailable || nothing} ?data-once=${isOnce}
    @click=${() => isAvailable && onClick()}>${content}</button>`;

/** @type {<Key extends string, Value>(record: Record<Key, Value>) => [Key, Value][]} */
export const entriesOf = (record) => /** @type {never} */ (Object.entries(record));

/** @type {(range: { min: number, max: number }) => [number, string][]} */
export const numbersIn = ({ min, max }) =>
  Array.from({ length: max - min + 1 }, (_, index) => [min + index, String(min + index)]);

/**
 * @template Value
 * @param {[Value, string][]} choices
 * @param {{ value: unknown, set: (value: Value) => void }} binding
 * @param {Naming & { prompt?: string }} [options] The prompt shows while the value matches no choice.
 */
export function menu(choices, { value, set }, options = {}) {
  const { label, name, errorId, prompt } = options;
  const isPrompting = choices.every(([each]) => each !== value);
  return html`<select name=${name ?? nothing} aria-label=${label ?? nothing} aria-describedby=${descriptionOf(options)}
    aria-invalid=${Boolean(errorId)}
    @change=${(/** @type {Changed} */ { target }) => set(choices[target.selectedIndex - (prompt ? 1 : 0)][0])}>
    ${prompt && html`<option value="" disabled .selected=${live(isPrompting)}>${prompt}</option>`}
    ${choices.map(([each, text]) => html`<option value=${each} .selected=${live(each === value)}>${text}</option>`)}
  </select>`;
}

/**
 * A menu that looks like a button, for places too narrow for the text of its choices.
 * @type {(face: View, menu: View) => View}
 */
export const menuBehind = (face, menu) =>
  html`<span class="menu-face"><span aria-hidden="true">${face}</span>${menu}</span>`;

/**
 * A row of buttons of which one is pressed.
 * @template Value
 * @param {string} label
 * @param {[Value, string][]} choices
 * @param {{ value: unknown, set: (value: Value) => void }} binding
 */
export const segmented = (label, choices, { value, set }) =>
  html`<div class="segmented" role="group" aria-label=${label}>
    ${choices.map(([each, text]) => button(text, () => set(each), { isPressed: each === value }))}
  </div>`;

/** @type {(caption: string, binding: Binding<boolean>, options?: Naming & { type?: "radio" }) => View} */
export const tick = (caption, { value, set }, options = {}) =>
  html`<label class="tick"><input type=${options.type ?? "checkbox"} name=${options.name ?? nothing} .checked=${live(value)}
    aria-describedby=${descriptionOf(options)} aria-invalid=${Boolean(options.errorId)}
    @change=${(/** @type {Changed} */ { target }) => set(target.checked)}>${caption}</label>`;

/**
 * @param {Binding<string>} binding
 * @param {Naming & { placeholder?: string, isNumeric?: boolean, maxLength?: number, onLeave?: () => void }} [options]
 */
export const textBox = ({ value, set }, options = {}) =>
  html`<input type="text" spellcheck="false" name=${options.name ?? nothing} aria-label=${options.label ?? nothing}
    aria-describedby=${descriptionOf(options)} aria-invalid=${Boolean(options.errorId)}
    placeholder=${options.placeholder ?? nothing} inputmode=${options.isNumeric ? "numeric" : nothing}
    maxlength=${options.maxLength ?? nothing} .value=${live(value)} @change=${options.onLeave}
    @input=${(/** @type {Changed} */ { target }) => set(target.value)}>`;

/**
 * @param {{ value: string, set: (text: string, event: InputEvent) => void }} binding
 * @param {Naming & { rows: number, placeholder?: string, onLeave?: () => void }} options
 */
export const textArea = ({ value, set }, options) =>
  html`<textarea spellcheck="false" rows=${options.rows} aria-label=${options.label ?? nothing}
    placeholder=${options.placeholder ?? nothing}
    aria-describedby=${descriptionOf(options)} aria-invalid=${Boolean(options.errorId)} .value=${live(value)}
    @input=${(/** @type {Changed & InputEvent} */ event) => set(event.target.value, event)}
    @change=${options.onLeave}></textarea>`;

/** @type {(binding: Binding<number>, options: { label: string, max: number, valueText?: string }) => View} */
export const slider = ({ value, set }, { label, max, valueText }) =>
  html`<input type="range" max=${max} aria-label=${label} aria-valuetext=${valueText ?? nothing}
    .value=${live(String(value))} @input=${(/** @type {Changed} */ { target }) => set(target.valueAsNumber)}>`;

/** @type {(caption: string, control: View) => View} */
export const labelled = (caption, control) => html`<label class="labelled"><span>${caption}</span>${control}</label>`;

/** @type {(text: View) => View} */
export const hint = (text) => (text ? html`<p class="hint">${text}</p>` : nothing);

/** @type {(error: Wording | undefined, id?: string) => View} */
export const errorLine = (error, id) =>
  error ? html`<p class="error" role="alert" id=${id ?? nothing}>${error(words)}</p>` : nothing;

/**
 * A panel that folds away controls that are seldom used.
 * @param {View} title
 * @param {Binding<boolean>} isOpen
 * @param {View} content
 */
export function disclosure(title, { value, set }, content) {
  /** @param {KeyboardEvent & { currentTarget: Element }} event */
  function onKey(event) {
    if (event.key !== "Escape" || !value || isComposing(event)) return;
    event.stopPropagation();
    event.currentTarget.querySelector("summary")?.focus();
    set(false);
  }
  return html`<details ?open=${value} @toggle=${(/** @type {Changed} */ { target }) => set(target.open)} @keydown=${onKey}>
    <summary>${title}</summary>
    <div class="stack">${content}</div>
  </details>`;
}

/**
 * A form that calls `onSubmit` instead of leaving the page.
 * @param {() => unknown} onSubmit
 * @param {View} content
 */
export function form(onSubmit, content) {
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    onSubmit();
  }
  /** @param {KeyboardEvent} event */
  const guardEnter = (event) => event.key === "Enter" && isComposing(event) && event.preventDefault();
  return html`<form class="stack" autocomplete="off" @submit=${submit} @keydown=${guardEnter}>${content}</form>`;
}

/** @type {(label: string, onChoose: (file: File) => unknown) => View} */
export function filePicker(label, onChoose) {
  /** @param {Changed} event */
  function choose({ target }) {
    if (target.files?.[0]) onChoose(target.files[0]);
    // So that the same file can be chosen again.
    target.value = "";
  }
  /** @param {{ target: { nextElementSibling: HTMLElement } }} event */
  const ask = ({ target }) => target.nextElementSibling.click();
  return html`<button type="button" @click=${ask}>${label}</button><input type="file" hidden @change=${choose}>`;
}

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/** @type {(label: string, key?: string) => string} */
export const tooltip = (label, key) => (key ? words.page.withKey({ label, key }) : label);

/**
 * @param {View} picture
 * @param {string} label
 * @param {() => unknown} onClick
 * @param {Parameters<typeof button>[2] & { key?: string }} [options] `key` is the shortcut that the tooltip names.
 */
export function pictureButton(picture, label, onClick, { key, kind = "", ...options } = {}) {
  return button(picture, onClick, { ...options, kind: `square ${kind}`, label, title: tooltip(label, key) });
}
