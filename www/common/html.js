// All that the page takes from lit-html, which `make build` copies to `vendor`.
export { AsyncDirective, directive } from "../vendor/lit-html/async-directive.js";
export { guard } from "../vendor/lit-html/directives/guard.js";
export { live } from "../vendor/lit-html/directives/live.js";
export { ref } from "../vendor/lit-html/directives/ref.js";
export { repeat } from "../vendor/lit-html/directives/repeat.js";
export { html, noChange, nothing, render, svg } from "../vendor/lit-html/lit-html.js";

/** @typedef {unknown} View Whatever lit-html draws. A string is always text, never markup. */
