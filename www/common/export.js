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
 * Copies text, and tells whether the browser allowed it.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * This page's URL with another fragment.
 * @param {string} fragment Starts with `#`.
 */
export function pageUrl(fragment) {
  return location.origin + location.pathname + fragment;
}
