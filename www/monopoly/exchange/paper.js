// Saves charts as an SVG file that needs no style sheet, or as a PNG of that.
import { box, INK, label, moved, SOFT_INK, SURFACE } from "../../common/chart.js";
import { make } from "../../common/dom.js";
import { html, render } from "../../common/html.js";
import { wrapped } from "../../common/measure.js";

/**
 * A saved chart is for slides and paper, so it has the light colors even in dark mode.
 * @type {Record<string, string>}
 */
const PAPER_COLORS = {
  surface: "#ffffff",
  line: "#dcdae7",
  ink: "#1d1b2b",
  "ink-soft": "#5a576e",
  accent: "#5544d6",
  bad: "#b3261e",
  "plain-square": "#c4c1d4",
};
const WIDEST_CHART = 960;
const MARGIN = 20;
/** The text above a narrow chart still gets this much room. */
const NARROWEST_SHEET = 440;
/** Enough for a projector or a printer. */
const PIXELS_A_POINT = 3;

/** @param {unknown} view */
function drawn(view) {
  const holder = make("div");
  render(view, holder);
  return holder.children[0];
}

/**
 * The charts and their keys, under a title that says where they came from.
 * @param {import("../core/state.js").State} state
 * @param {string} title
 * @param {import("../core/question.js").Downloads} downloads
 */
export function writeSvg(state, title, { caption, picture }) {
  const paper = { ...state, inspected: null, width: WIDEST_CHART };
  const pieces = [caption, ...picture()]
    .filter(Boolean)
    .map((piece) => (typeof piece === "string" ? piece : drawn(piece(paper))));
  const room = Math.max(
    NARROWEST_SHEET,
    ...pieces.map((piece) => (typeof piece === "string" ? 0 : Number(piece.getAttribute("width")))),
  );
  let top = MARGIN;
  /** @type {(text: string, size: number, fill: string) => unknown} */
  const write = (text, size, fill) =>
    wrapped(text, room, size).map((line) => {
      top += 1.5 * size;
      return label(line, [MARGIN, top - size], "start", { fill, size });
    });
  /** @param {Element} drawing */
  function place(drawing) {
    const placed = moved(`translate(${MARGIN} ${top + MARGIN / 2})`, drawing);
    top += Number(drawing.getAttribute("height")) + 1.5 * MARGIN;
    return placed;
  }
  const marks = [
    write(title, 17, INK),
    pieces.map((piece) => (typeof piece === "string" ? write(piece, 12, SOFT_INK) : place(piece))),
  ];
  const [width, height] = [room + 2 * MARGIN, Math.ceil(top)];
  const sheet = drawn(html`<svg width=${width} height=${height} viewBox="0 0 ${width} ${height}"
    font-family="system-ui, Helvetica, Arial, sans-serif"><title .textContent=${title}></title>
    ${box([0, 0], [width, height], { fill: SURFACE })}${marks}</svg>`);
  // The comments are lit-html's own marks.
  const source = new XMLSerializer().serializeToString(sheet).replace(/<!--.*?-->/g, "");
  return source.replace(/var\(--([\w-]+)\)/g, (_, name) => PAPER_COLORS[name]);
}

/**
 * @param {Blob} svg
 * @returns {Promise<Blob>}
 */
export async function pngOf(svg) {
  const image = make("img", { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width * PIXELS_A_POINT, image.height * PIXELS_A_POINT);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
