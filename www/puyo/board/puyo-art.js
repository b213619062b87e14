// Our puyo, drawn on any 2D canvas. A cell is 100 units wide, and paths are centered on it.
import { rememberEach } from "../../common/remember.js";

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Canvas */

/**
 * @typedef {object} Sprite
 * @property {string} letter
 * @property {number} x The center, in units.
 * @property {number} y
 * @property {number} [scale]
 * @property {boolean} [joinsRight]
 * @property {boolean} [joinsDown]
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
const NECK_RIGHT = "M26-34Q50-8 74-34V34Q50 8 26 34Z";
const NECK_DOWN = "M35 26Q8 50 35 74H-35Q-8 50-35 26Z";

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

/** A frame draws the same few paths hundreds of times, so each is parsed once. */
const shape = rememberEach((/** @type {string} */ path) => new Path2D(path), new Map());

/** @param {Sprite} sprite */
function silhouette({ letter, joinsRight, joinsDown }) {
  return shape((KINDS[letter].body ?? BODY) + (joinsRight ? NECK_RIGHT : "") + (joinsDown ? NECK_DOWN : ""));
}

/** @typedef {(canvas: Canvas, sprite: Sprite, tinted: (color: string) => string) => void} Layer */

/** @type {Layer} */
function drawHalo(canvas, sprite) {
  if (sprite.outline !== "halo") return;
  canvas.strokeStyle = WHITE;
  canvas.lineWidth = 9;
  canvas.stroke(silhouette(sprite));
}

/** @type {Layer} */
function drawShade(canvas, sprite, tinted) {
  canvas.fillStyle = tinted(mix(KINDS[sprite.letter].color, INK, 0.3));
  canvas.translate(0, sprite.outline ? 0 : 3);
  canvas.fill(silhouette(sprite));
}

/** @type {Layer} */
function drawBody(canvas, sprite, tinted) {
  canvas.fillStyle = tinted(KINDS[sprite.letter].color);
  canvas.translate(0, sprite.outline ? 0 : -3);
  canvas.fill(silhouette(sprite));
}

/** @type {Layer} */
function drawFace(canvas, sprite, tinted) {
  const { color, body, whites = "", darks = "", lines = "" } = KINDS[sprite.letter];
  const gloss = body ? "" : "M-27-29Q-19-38-7-39Q-4-35-8-33Q-16-32-22-26Q-27-25-27-29";
  for (const [path, fill] of [
    [gloss, mix(color, WHITE, 0.6)],
    [whites, WHITE],
    [darks, INK],
  ]) {
    canvas.fillStyle = tinted(fill);
    canvas.fill(shape(path));
  }
  canvas.lineWidth = 5;
  canvas.strokeStyle = tinted(INK);
  canvas.stroke(shape(lines));
  if (sprite.outline !== "ghost") return;
  canvas.strokeStyle = color;
  canvas.setLineDash([11, 12]);
  canvas.stroke(silhouette(sprite));
}

/**
 * Draws a layer at a time, so that joined puyo melt into one shape.
 * @param {Canvas} canvas
 * @param {Sprite[]} sprites
 */
export function drawSprites(canvas, sprites) {
  canvas.lineCap = canvas.lineJoin = "round";
  for (const layer of [drawHalo, drawShade, drawBody, drawFace]) {
    for (const sprite of sprites) {
      const { x, y, scale = 1, tint } = sprite;
      canvas.save();
      canvas.transform(scale, 0, 0, scale, x, y);
      layer(canvas, sprite, (color) => (tint ? mix(color, ...tint) : color));
      canvas.restore();
    }
  }
}

/**
 * The drops that fly from a popping puyo.
 * @param {Canvas} canvas
 * @param {Sprite} sprite
 * @param {number} progress
 */
export function drawSplash(canvas, { letter, x, y }, progress) {
  const reach = 30 + 40 * progress;
  canvas.fillStyle = KINDS[letter].color;
  for (let drop = 0; drop < 6; drop++) {
    const angle = (drop * Math.PI) / 3 + 0.4;
    canvas.fill(new Path2D(oval(x + reach * Math.cos(angle), y + reach * Math.sin(angle), 12 - 10 * progress)));
  }
}
