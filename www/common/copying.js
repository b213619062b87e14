import { words } from "./language.js";
import { defineSlice } from "./slice.js";

/** @typedef {import("./slice.js").HasSlices & { doc?: object }} State */

const lastCopy = defineSlice(
  () => ({ text: "", isCopied: false }),
  (/** @type {State} */ state) => state.doc,
);

/** @type {(tab: import("./store.js").Store<State>, text: string) => Promise<boolean>} Tells whether the browser allowed it. */
export async function copy({ update }, text) {
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    isCopied = false;
  }
  update(lastCopy.set, { text, isCopied });
  return isCopied;
}

/** @type {(state: State, text: string, copied?: string, notCopied?: string) => string} Empty unless this text was the last that was tried. */
export function copyNews(state, text, copied = words.page.copied, notCopied = words.page.notCopied) {
  const last = lastCopy.of(state);
  return last.text !== text ? "" : last.isCopied ? copied : notCopied;
}
