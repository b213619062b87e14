// Undoes what mail programs and sentences do to our URLs.

/**
 * Restores separators that were escaped. A Check URL escapes those in its own text, so one that still has a plain `&`
 * keeps them.
 * @param {string} url
 */
export function unescaped(url) {
  const plain = url.replace(/&amp;/gi, "&");
  return /^#check.*&/.test(plain)
    ? plain.replace(/^#check%3D/i, "#check=")
    : plain.replace(/%3D|%26/gi, decodeURIComponent);
}

/**
 * Removes punctuation that a URL picked up from the end of a sentence, including percent-encoded Japanese marks. Our
 * own URLs never end in any. Two dots stay, since they may mean that the URL was shortened and should be refused.
 * @param {string} url
 */
export const withoutPunctuation = (url) => url.replace(/(?:(?<!\.)\.(?!\.)|[,;!)]|%E3%80%8[12D]|%EF%BC%89){1,3}$/i, "");
