/**
 * The text of a file: UTF-16 when its byte-order mark says so, and otherwise UTF-8.
 * @param {Uint8Array} bytes
 */
export function decodeText(bytes) {
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}
