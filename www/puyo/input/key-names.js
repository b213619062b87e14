// Gives each key one name, under any keyboard layout or input method.

/** @type {Record<string, string>} */
const BY_PLACE = { BracketLeft: "[", BracketRight: "]", Comma: ",", Period: ".", Space: " " };

/** @type {Record<string, string>} */
const LABELS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", Escape: "Esc", " ": "Space" };

/**
 * A key that types no Latin character is named by its position. So are the digits, which need Shift on AZERTY.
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
 * Whether a key may be chosen for steering. The page or the browser needs the others.
 * @param {string} key
 */
export const isChoosable = (key) => /^([ -~]|Arrow\w+|Semicolon|Quote|Slash|Backslash|Minus|Equal)$/.test(key);
