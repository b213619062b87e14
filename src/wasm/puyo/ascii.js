// Node's encoder takes less than half the time of a loop. A browser's takes several times as long as one.
const encoder = "process" in globalThis ? new TextEncoder() : undefined;

/**
 * Copies a string into `bytes`, and gives its length. Gives 0 for anything but ASCII that fits.
 * @param {unknown} text
 * @param {Uint8Array} bytes
 */
export function copyAscii(text, bytes) {
  if (typeof text !== "string" || text.length > bytes.length) return 0;
  const { length } = text;
  if (encoder) {
    const { read, written } = encoder.encodeInto(text, bytes);
    return read === length && written === length ? length : 0;
  }
  let allBits = 0;
  for (let index = 0; index < length; index++) {
    const code = text.charCodeAt(index);
    bytes[index] = code;
    allBits |= code;
  }
  return allBits < 128 ? length : 0;
}
