// Keys by one name each, under any layout or input method.

/** @type {Record<string, string>} */
const BY_PLACE = { BracketLeft: "[", BracketRight: "]", Comma: ",", Period: ".", Space: " " };

/** @type {Record<string, string>} */
const LABELS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", Escape: "Esc", " ": "Space" };

/**
 * A key counts by its place where it gives no Latin character. So does the row of digits, which on AZERTY needs Shift.
 * @param {Pick<KeyboardEvent, "key" | "code">} event
 */
export function keyOf({ key, code }) {
  if (/^[[\],.?]$/.test(key)) return key;
  if (/^[ -~]$/.test(key) && !code.startsWith("Digit")) return key.toUpperCase();
  const isUnnamed = key.length === 1 || ["Process", "Unidentified", "Dead"].includes(key);
  return isUnnamed ? (BY_PLACE[code] ?? code.replace(/^(Key|Digit|Numpad(?=\d))/, "")) : key;
}

/** @param {string} key */
export const labelOf = (key) => LABELS[key] ?? key;

/**
 * The others are needed to work the page, or are the browser's.
 * @param {string} key
 */
export const isChoosable = (key) => /^([ -~]|Arrow\w+|Semicolon|Quote|Slash|Backslash|Minus|Equal)$/.test(key);
