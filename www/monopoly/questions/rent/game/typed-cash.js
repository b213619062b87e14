// Sums of money while they are being typed.
import { unlessRefused } from "../../../../common/refusal.js";
import { defineSlice } from "../../../../common/slice.js";
import { narrowed, readWholeNumber } from "../../../../common/typed-number.js";
import { MOST_CASH } from "../../../core/my-game.js";

/** @import { State } from "../../../core/state.js" */

/**
 * @typedef {object} Sum One that the user can type.
 * @property {string} name Unique among the sums.
 * @property {number} value
 * @property {(state: State, value: number, isMore: boolean) => void} set `isMore` if an earlier key of this number has set it.
 */

/** @typedef {{ text: string, before: number, value: number, hasSet: boolean, isWrong: boolean, isLeft?: boolean }} Typing */

const typing = defineSlice(
  (/** @type {State} */ _) => /** @type {Record<string, Typing | undefined>} */ ({}),
  (state) => state.run.id,
);

/** @param {string} text It may have either edition's currency, in any of the page's languages. An empty box is no money. */
function readMoney(text) {
  const digits = narrowed(text)
    .trim()
    .replace(/^[$£]|(?:[$£]|dollars?|pounds?|ドル|ポンド|달러|파운드)$/i, "");
  const cash = text.trim() ? unlessRefused(() => readWholeNumber(digits)) : 0;
  return cash !== undefined && cash <= MOST_CASH ? cash : undefined;
}

/** @type {(state: State, sum: Sum) => Typing | undefined} What was typed no longer applies once something else has changed the sum. */
export function typingOf(state, { name, value }) {
  const typed = typing.of(state)[name];
  return typed?.value === value ? typed : undefined;
}

/**
 * Each key takes effect at once. Text that is no sum brings back the one from before, and not the last start of it that was.
 * @type {(state: State, sum: Sum, text: string) => void}
 */
export function typeSum(state, sum, text) {
  const { before = sum.value, hasSet = false } = typingOf(state, sum) ?? {};
  const read = readMoney(text);
  const [value, isWrong] = [read ?? before, read === undefined];
  if (value !== sum.value) sum.set(state, value, hasSet);
  typing.set(state, { [sum.name]: { text, before, value, isWrong, hasSet: hasSet || value !== sum.value } });
}

/** @type {(state: State, name: string) => void} An error shows only now, since `1,` is on the way to `1,500`. */
export function leaveSum(state, name) {
  const typed = typing.of(state)[name];
  typing.set(state, { [name]: typed?.isWrong ? { ...typed, isLeft: true } : undefined });
}
