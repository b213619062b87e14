// Draws a scene. The screen, the PNG and the GIF all come from here.
import { COLORS, EMPTY, EMPTY_ROW, HEIGHT, letterAt, OFFSETS, WIDTH, xOf, yOf } from "../core/rows.js";
import { burstAt, fallAt, glowAt, squashAt } from "./motion.js";
import { CELL, colorOf, drawSprites, INK, WHITE } from "./puyo-art.js";
import { stamper } from "./stamp.js";

/** @import { Sprite } from "./puyo-art.js" */
/** @import { Canvas } from "./stamp.js" */
/** @import { Scene } from "../core/scene.js" */
/** @typedef {{ deathCell: number, hiddenRow: string }} Markings The cell to cross, and the words for the top row. */

const WELL = "#26224a";
export const HIDDEN_ROW = "#15122b";
export const MARKING = "#8f8ab8";
const DANGER = "#ff6b7a";
const SIDES = /** @type {import("../../pkg/puyo.js").Direction[]} */ (Object.keys(OFFSETS));

/** @param {number} cell */
const centerOf = (cell) => ({ x: (xOf(cell) + 0.5) * CELL, y: (yOf(cell) + 0.5) * CELL });

/**
 * @param {Canvas} canvas
 * @param {string} color
 * @param {[x: number, y: number, width: number, height: number]} cells
 */
export function fillCells(canvas, color, ...[x, y, width, height]) {
  canvas.fillStyle = color;
  canvas.fillRect(x * CELL, y * CELL, width * CELL, height * CELL);
}

/** The width of the longest line of text. */
export const LINE_ROOM = (WIDTH - 0.4) * CELL;

/** @type {(canvas: Canvas, text: string, x: number, y: number, size: number, room?: number) => void} */
export function write(canvas, text, x, y, size, room = LINE_ROOM) {
  canvas.font = `700 ${size}px system-ui, sans-serif`;
  const fitted = size * Math.min(1, room / canvas.measureText(text).width);
  canvas.font = `700 ${fitted}px system-ui, sans-serif`;
  canvas.textAlign = "center";
  canvas.fillText(text, x, y + fitted * 0.36);
}

/** @type {(canvas: Canvas, markings: Markings) => void} */
function drawEmptyWell(canvas, { deathCell, hiddenRow }) {
  canvas.translate((-WIDTH * CELL) / 2, (-HEIGHT * CELL) / 2);
  fillCells(canvas, WELL, 0, 0, WIDTH, HEIGHT);
  for (let cell = WIDTH; cell < WIDTH * HEIGHT; cell++) {
    if ((xOf(cell) + yOf(cell)) % 2) fillCells(canvas, "#2b2752", xOf(cell), yOf(cell), 1, 1);
  }
  fillCells(canvas, HIDDEN_ROW, 0, 0, WIDTH, 1);
  for (let x = 0.05; x < WIDTH; x += 0.25) fillCells(canvas, MARKING, x, 0.99, 0.15, 0.02);
  write(canvas, hiddenRow, (WIDTH * CELL) / 2, CELL / 2, 30);
  const { x, y } = centerOf(deathCell);
  Object.assign(canvas, { lineCap: "round", lineWidth: 9, strokeStyle: DANGER });
  canvas.stroke(new Path2D(`M${x - 18} ${y - 18}l36 36m0-36-36 36`));
}

/** @type {(canvas: Canvas, scene: Scene, markings: Markings) => void} */
function drawWell(canvas, { rows, lanes }, markings) {
  const hiddenRow = rows[0] === EMPTY_ROW && !lanes ? markings.hiddenRow : "";
  stamper(canvas)(`well ${hiddenRow}`, [0, 0, WIDTH * CELL, HEIGHT * CELL], (canvas) =>
    drawEmptyWell(canvas, { ...markings, hiddenRow }),
  );
  for (const x of new Set(lanes?.cells.map(xOf)))
    fillCells(canvas, lanes?.isBlocked ? `${DANGER}55` : "#ffffff14", x, 0, 1, HEIGHT);
}

/** @type {(scene: Scene) => (Sprite & { fate?: number })[]} */
function spritesOf({ rows, fates = [], stalled = [], ghosts = [], held = [], lanes, prepared, motion, landing }) {
  const letters = rows.join("");
  const { popped = [], falls = [], progress = 0 } = motion ?? {};
  const burst = burstAt(progress);
  const drops = new Map(falls.map(({ from, to }) => [from, yOf(to) - yOf(from)]));
  const longest = Math.max(0, ...drops.values());
  const loose = new Set([...ghosts, ...held, ...drops.keys(), ...(landing?.cells ?? []), ...(burst ? popped : [])]);
  // Puyo that the chain leaves are dimmed, but not while the player is still building.
  const hasChain = !lanes && fates.some(Boolean);

  /** @type {(cell: number, offset: number[]) => boolean} */
  function joins(cell, [right, down]) {
    const other = cell + right + down * WIDTH;
    const isBeside = xOf(other) === xOf(cell) + right && Math.min(cell, other) >= WIDTH;
    const isAlike = COLORS.includes(letters[cell]) && letters[cell] === letters[other];
    return isBeside && isAlike && !loose.has(cell) && !loose.has(other);
  }

  return [...letters].flatMap((letter, cell) => {
    if (letter === EMPTY) return [];
    /** @type {ReturnType<typeof spritesOf>[number]} */
    const sprite = { letter, ...centerOf(cell), fate: fates[cell] };
    sprite.joins = SIDES.filter((side) => joins(cell, OFFSETS[side]));
    const drop = drops.get(cell);
    if (drop) {
      const { fallen, squash } = fallAt(drop, longest, progress);
      Object.assign(sprite, { y: sprite.y + fallen * CELL, squash });
    } else if (landing?.cells.includes(cell)) sprite.squash = squashAt(landing.progress);
    if (stalled.includes(cell)) sprite.outline = "halo";
    if (hasChain && !sprite.fate) sprite.tint = [WELL, 0.5];
    if (prepared && !prepared.cells.includes(cell) && !held.includes(cell)) sprite.tint = [WELL, 0.4];
    if (ghosts.includes(cell)) Object.assign(sprite, { outline: "ghost", tint: [WELL, 0.62] });
    if (popped.includes(cell)) Object.assign(sprite, { fate: 0, burst, tint: [WHITE, glowAt(progress)] });
    return sprite;
  });
}

/** @type {(canvas: Canvas, link: number) => void} The link's number, at the foot of a cell. */
function drawBadge(canvas, link) {
  const width = link > 9 ? 50 : 40;
  canvas.fillStyle = INK;
  canvas.roundRect(49 - width, 10, width, 39, 20);
  canvas.fill();
  canvas.fillStyle = WHITE;
  write(canvas, String(link), 49 - width / 2, 29.5, 30);
}

/** @type {(canvas: Canvas, cell: number, color: string, how: { fill: string, width: number }) => void} */
function frameCell(canvas, cell, color, { fill, width }) {
  const inset = 3 + width / 2;
  canvas.beginPath();
  canvas.roundRect(xOf(cell) * CELL + inset, yOf(cell) * CELL + inset, CELL - 2 * inset, CELL - 2 * inset, 16);
  Object.assign(canvas, { fillStyle: color + fill, strokeStyle: color, lineWidth: width });
  canvas.fill();
  canvas.stroke();
}

/** @type {(canvas: Canvas, cell: number, letter: string) => void} */
const drawToCome = (canvas, cell, letter) =>
  drawSprites(canvas, [{ letter, ...centerOf(cell), scale: 0.5, tint: [WELL, 0.45] }]);

/**
 * Outlines the cells that a form needs. An empty one shows its color, or its letter while any color will do.
 * @type {(canvas: Canvas, scene: Scene) => void}
 */
function drawOutline(canvas, { rows, needed = [] }) {
  for (const { cell, letter, color } of needed) {
    const { x, y } = centerOf(cell);
    frameCell(canvas, cell, color ? colorOf(color) : MARKING, { fill: "26", width: 4 });
    if (letterAt(rows, cell) !== EMPTY) continue;
    canvas.fillStyle = MARKING;
    if (color) drawToCome(canvas, cell, color);
    else write(canvas, letter, x, y, 44);
  }
}

/** @type {(canvas: Canvas, scene: Scene) => void} A cell that is still empty shows the puyo that is to come. */
function drawPrepared(canvas, { rows, prepared, marks = [] }) {
  if (!prepared) return;
  for (const cell of prepared.cells.filter((cell) => marks.every((mark) => mark.cell !== cell))) {
    frameCell(canvas, cell, colorOf(prepared.color), { fill: "1a", width: 7 });
    if (letterAt(rows, cell) === EMPTY) drawToCome(canvas, cell, prepared.color);
  }
}

/** @type {(canvas: Canvas, marks: NonNullable<Scene["marks"]>) => void} */
function drawMarks(canvas, marks) {
  for (const { cell, letter, isAdvice } of marks) {
    if (isAdvice) frameCell(canvas, cell, WHITE, { fill: "40", width: 7 });
    drawSprites(canvas, [{ letter, ...centerOf(cell), scale: isAdvice ? 0.68 : 0.42, outline: "halo" }]);
  }
}

/** @type {(canvas: Canvas, cell: number) => void} */
function drawAlarm(canvas, cell) {
  const [x, y] = [xOf(cell) * CELL + 23, yOf(cell) * CELL + 23];
  frameCell(canvas, cell, WHITE, { fill: "00", width: 7 });
  canvas.fillStyle = WHITE;
  canvas.beginPath();
  canvas.arc(x, y, 21, 0, 2 * Math.PI);
  canvas.fill();
  canvas.fillStyle = INK;
  write(canvas, "!", x, y, 34);
}

/** @type {(canvas: Canvas, scene: Scene, markings: Markings, isWanted?: (sprite: Sprite) => boolean) => void} */
function drawLayers(canvas, scene, markings, isWanted = () => true) {
  drawWell(canvas, scene, markings);
  drawOutline(canvas, scene);
  const sprites = spritesOf(scene).filter(isWanted);
  drawSprites(canvas, sprites);
  drawPrepared(canvas, scene);
  const stamp = stamper(canvas);
  for (const { x, y, fate } of sprites) {
    if (fate) stamp(`link ${fate}`, [x - CELL / 2, y - CELL / 2, CELL, CELL], (canvas) => drawBadge(canvas, fate));
  }
  const { marks = [], pointed = [], unsure = [], starting = [], lanes, held } = scene;
  for (const cell of starting) frameCell(canvas, cell, WHITE, { fill: "26", width: 7 });
  for (const cell of [...pointed, ...unsure]) drawAlarm(canvas, cell);
  // Over a tall column, the pair in hand is drawn small on top of it.
  const crowded = lanes && !held ? lanes.cells.map((cell, index) => ({ cell, letter: lanes.pair[index] })) : [];
  drawMarks(canvas, [...marks, ...crowded.filter(({ cell }) => marks.every((mark) => mark.cell !== cell))]);
}

/**
 * Fills the canvas's width with the field.
 * @param {Canvas} canvas
 * @param {Scene} scene
 * @param {Markings} markings
 * @param {number} [top] How many rows are cut off above.
 */
export function drawScene(canvas, scene, markings, top = 0) {
  const scale = canvas.canvas.width / (WIDTH * CELL);
  canvas.setTransform(scale, 0, 0, scale, 0, -top * CELL * scale);
  drawLayers(canvas, scene, markings);
}

/**
 * Draws only the part of the field that moves. The canvas must already have this scene at an earlier moment.
 * @type {(canvas: Canvas, scene: Scene, markings: Markings) => void}
 */
export function drawMovingPart(canvas, scene, markings) {
  const { popped = [], falls = [] } = scene.motion ?? {};
  const cells = [...popped, ...falls.flatMap(({ from, to }) => [from, to]), ...(scene.landing?.cells ?? [])];
  // A splash or a squashed puyo reaches into the next cell.
  const [[left, right], [top, bottom]] = [xOf, yOf].map((along) => [
    (Math.min(...cells.map(along)) - 1) * CELL,
    (Math.max(...cells.map(along)) + 2) * CELL,
  ]);
  canvas.save();
  canvas.beginPath();
  canvas.rect(left, top, right - left, bottom - top);
  canvas.clip();
  drawLayers(canvas, scene, markings, ({ x, y }) => x > left && x < right && y > top && y < bottom);
  canvas.restore();
}
