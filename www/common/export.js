import { make } from "./dom.js";

/**
 * Saves a file through the browser's downloads.
 * @param {string} name
 * @param {Blob} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(contents);
  make("a", { href, download: name }).click();
  // Some browsers read the blob well after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * This page's URL with another fragment.
 * @param {string} fragment Starts with `#`.
 */
export function pageUrl(fragment) {
  return location.origin + location.pathname + fragment;
}
