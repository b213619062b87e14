// Our puyo, drawn on any 2D canvas. A cell is 100 units wide, and paths are centered on it.
import { stamper } from "./stamp.js";

/** @import { Direction } from "../../pkg/puyo.js" */
/** @import { Canvas } from "./stamp.js" */

/**
 * @typedef {object} Sprite
 * @property {string} letter
 * @property {number} x The center, in units.
 * @property {number} y
 * @property {number} [scale]
 * @property {Direction[]} [joins] The sides on which it melts into a neighbor.
 * @property {number} [squash] How much it is flattened, as it lands.
 * @property {number} [burst] How far it has come in vanishing, from 0 to 1.
 * @property {[color: string, amount: number]} [tint]
 * @property {"halo" | "ghost"} [outline]
 */

export const CELL = 100;
export const INK = "#221c3d";
export const WHITE = "#ffffff";

/**
 * @param {number} x
 * @param {number} y
 * @param {number} across
 */
const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0`;

const BODY = oval(0, 0, 45, 43);
/** Each runs on into the next cell, where the neighbor's own neck takes over. */
const NECKS = {
  right: "M26-34Q50-8 74-34V34Q50 8 26 34Z",
  left: "M-74-34Q-50-8-26-34V34Q-50 8-74 34Z",
  down: "M35 26Q8 50 35 74H-35Q-8 50-35 26Z",
  up: "M35-74Q8-50 35-26H-35Q-8-50-35-74Z",
};
const GLOSS = "M-27-29Q-19-38-7-39Q-4-35-8-33Q-16-32-22-26Q-27-25-27-29";

/**
 * Each kind has a face of its own, so that hue is never the only cue. `whites` and `darks` are filled, `lines` stroked.
 * @type {Record<string, { color: string, body?: string, whites?: string, darks?: string, lines?: string }>}
 */
const KINDS = {
  R: {
    color: "#fb5466",
    whites: "M-28-14-5-9A12.5 14 0 1 1-28-14M28-14 5-9A12.5 14 0 1 0 28-14",
    darks: oval(-15, -4, 6, 7) + oval(15, -4, 6, 7),
    lines: "M-30-15-5-10M30-15 5-10M-9 19Q2 25 10 16",
  },
  G: {
    color: "#45cf7a",
    whites: oval(-16, -6, 14, 16) + oval(16, -6, 14, 16),
    darks: oval(-13, -5, 7, 9) + oval(13, -5, 7, 9),
    lines: "M-7 19Q0 25 7 19",
  },
  B: { color: "#4b9bff", darks: oval(0, 18, 5, 6), lines: "M-29-4Q-18 8-7-4M29-4Q18 8 7-4" },
  Y: { color: "#ffd23e", darks: "M-14 6H14A14 16 0 0 1-14 6", lines: "M-28-6-18-17-8-6M28-6 18-17 8-6" },
  P: { color: "#bd76f7", whites: oval(0, -7, 20), darks: oval(0, -6, 10), lines: "M-9 23H9" },
  O: { color: "#c9cbdc", body: oval(0, 4, 37, 35), darks: oval(-12, 2, 4.5) + oval(12, 2, 4.5) },
  H: {
    color: "#9499b5",
    body: "M-28-41H28L42-27V27L28 41H-28L-42 27V-27Z",
    darks: oval(-10, 0, 4) + oval(10, 0, 4),
    lines: "M-19-25H19L26-18V18L19 25H-19L-26 18V-18Z",
  },
};

/** @param {string} letter */
export const colorOf = (letter) => KINDS[letter].color;

/**
 * @param {string} from As `#rrggbb`.
 * @param {string} to
 * @param {number} amount
 */
function mix(from, to, amount) {
  const channels = [1, 3, 5].map((at) => {
    const [start, end] = [from, to].map((color) => Number.parseInt(color.slice(at, at + 2), 16));
    return Math.round(start + (end - start) * amount);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** @type {(canvas: Canvas, sprite: Sprite) => void} */
function drawPuyo(canvas, { letter, scale = 1, joins = [], tint, outline }) {
  const { color, body, whites = "", darks = "", lines = "" } = KINDS[letter];
  const silhouette = new Path2D((body ?? BODY) + joins.map((side) => NECKS[side]).join(""));
  /** @param {string} color */
  const tinted = (color) => (tint ? mix(color, ...tint) : color);

  /** @type {(path: Path2D, color: string, down?: number) => void} */
  function fill(path, color, down = 0) {
    canvas.fillStyle = tinted(color);
    canvas.translate(0, down);
    canvas.fill(path);
    canvas.translate(0, -down);
  }

  canvas.scale(scale, scale);
  Object.assign(canvas, { lineCap: "round", lineJoin: "round", strokeStyle: WHITE, lineWidth: 9 });
  if (outline === "halo") canvas.stroke(silhouette);
  const depth = outline ? 0 : 3;
  fill(silhouette, mix(color, INK, 0.3), depth);
  fill(silhouette, color, -depth);
  if (!body) fill(new Path2D(GLOSS), mix(color, WHITE, 0.6));
  fill(new Path2D(whites), WHITE);
  fill(new Path2D(darks), INK);
  Object.assign(canvas, { strokeStyle: tinted(INK), lineWidth: 5 });
  canvas.stroke(new Path2D(lines));
  if (outline !== "ghost") return;
  canvas.strokeStyle = color;
  canvas.setLineDash([11, 12]);
  canvas.stroke(silhouette);
}

/** @type {(canvas: Canvas, sprite: Sprite, burst: number) => void} The drops that fly from a popping puyo. */
function drawSplash(canvas, { letter, x, y }, burst) {
  const reach = 30 + 50 * burst;
  canvas.fillStyle = KINDS[letter].color;
  for (let drop = 0; drop < 6; drop++) {
    const angle = (drop * Math.PI) / 3 + 0.4;
    canvas.beginPath();
    canvas.arc(x + reach * Math.cos(angle), y + reach * Math.sin(angle), 14 - 12 * burst, 0, 2 * Math.PI);
    canvas.fill();
  }
}

/** @type {(canvas: Canvas, sprites: Sprite[]) => void} */
export function drawSprites(canvas, sprites) {
  const stamp = stamper(canvas);
  for (const sprite of sprites) {
    const { letter, x, y, scale, joins, tint, outline, squash = 0, burst = 0 } = sprite;
    const [width, height] = [CELL * (1 + squash - burst), CELL * (1 - squash - burst)];
    /** @type {import("./stamp.js").Box} A flattened puyo keeps its feet on the ground. */
    const box = [x - width / 2, y - height / 2 + (CELL * squash) / 2, width, height];
    stamp([letter, scale, joins, tint, outline].join(" "), box, (canvas) => drawPuyo(canvas, sprite), [CELL, CELL]);
  }
  for (const sprite of sprites) if (sprite.burst) drawSplash(canvas, sprite, sprite.burst);
}
