/**
 * Copies a string into `bytes`, and gives its length. Gives 0 for anything but ASCII that fits.
 * A browser's `TextEncoder` takes several times as long on so short a text.
 * @param {unknown} text
 * @param {Uint8Array} bytes
 */
export function copyAscii(text, bytes) {
  if (typeof text !== "string" || text.length > bytes.length) return 0;
  const { length } = text;
  let allBits = 0;
  for (let index = 0; index < length; index++) {
    const code = text.charCodeAt(index);
    bytes[index] = code;
    allBits |= code;
  }
  return allBits < 128 ? length : 0;
}
