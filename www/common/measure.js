// Measures and wraps text for SVG and canvas, where the browser does not lay it out.
import { language } from "./language.js";
import { rememberLast } from "./remember.js";

const ruler = rememberLast(
  () => /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d")),
);

/** @type {(text: string, fontSize: number, weight?: number) => number} */
export function widthOf(text, fontSize, weight = 400) {
  ruler().font = `${weight} ${fontSize}px system-ui, sans-serif`;
  return ruler().measureText(text).width;
}

/**
 * Breaks text into lines at the word boundaries of the language in use.
 * @type {(text: string, width: number, fontSize: number, weight?: number) => string[]}
 */
export function wrapped(text, width, fontSize, weight) {
  const lines = [""];
  for (const { segment, isWordLike } of new Intl.Segmenter(language, { granularity: "word" }).segment(text)) {
    const line = lines.pop() ?? "";
    // Leave room for punctuation after the last word, and move an opening bracket down with its word.
    const isFull = isWordLike && widthOf(line + segment, fontSize, weight) > width - fontSize;
    const end = isFull ? line.search(/[\p{Ps}\p{Pi}]*$/u) : 0;
    if (isFull) lines.push(line.slice(0, end));
    lines.push(line.slice(end) + segment);
  }
  return lines.map((line) => line.trim());
}
