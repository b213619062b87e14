import { copyText } from "../../common/export.js";
import { words } from "../../common/language.js";
import { defineSlice } from "../../common/slice.js";

/** @import { State, Tab } from "./state.js" */

const copying = defineSlice(
  () => ({ text: "", isCopied: false }),
  (/** @type {State} */ state) => state.doc,
);

/** @type {(tab: Tab, text: string) => Promise<void>} */
export const copy = async ({ update }, text) => update(copying.set, { text, isCopied: await copyText(text) });

/**
 * Says whether copying worked if this text was the last to be copied. Otherwise it gives `label`.
 * @type {(state: State, text: string, label: string) => string}
 */
export function copyLabel(state, text, label) {
  const last = copying.of(state);
  return last.text !== text ? label : last.isCopied ? words.check.copied : words.check.notCopied;
}
