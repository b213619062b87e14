// Whole pictures, each from a seed, with the fields that they hold.
import { seededRandom } from "../random.js";
import { drawBoard, GAMES } from "./boards.js";
import { createCanvas, degrade, mix, ofHue } from "./canvas.js";
import { BLACK, drawField, drawPuyo, oldSkin, randomRows, randomSkin, WHITE } from "./fields.js";
import { drawGround, randomGround } from "./grounds.js";

const anyColor = (random) => ofHue(random.between(0, 360), random.next(), random.between(0.2, 1));

const fillArea = (canvas, { x, y, width, height }, color, margin = 0) =>
  canvas.box(x + width / 2, y + height / 2, width / 2 + margin, height / 2 + margin, color);

/** Ovals that stay within the area. */
function scatter(canvas, { x, y, width, height }, random, count, color) {
  for (let drawn = 0; drawn < count; drawn++) {
    const [across, down] = [width, height].map((side) => side * 0.25 * random.next() ** 2 + 1);
    canvas.oval(
      x + random.between(across, width - across),
      y + random.between(down, height - down),
      across,
      down,
      color(),
    );
  }
}

/** Two players' fields, each in a bright frame on a dim portrait, with a pair beside it and a score under it. */
function drawMatch(canvas, frame, random) {
  const [skin, unit] = [randomSkin(random), frame.width / 1920];
  fillArea(canvas, frame, anyColor(random));
  scatter(canvas, frame, random, 40, () => anyColor(random));
  return [280, 1256].map((left, side) => {
    const area = { x: frame.x + left * unit, y: frame.y + 160 * unit, width: 384 * unit, height: 720 * unit };
    const ground = ofHue(random.pick([0, 45, 130, 215]), 0.6, random.between(0.2, 0.35));
    fillArea(canvas, area, ofHue(side ? 355 : 200, 0.65, 0.9), 24 * unit);
    fillArea(canvas, area, ground, 2 * unit);
    scatter(canvas, area, random, 12, () => mix(ground, anyColor(random), 0.12));
    for (let digit = 0; digit < 8; digit++) {
      const [x, y] = [area.x + (50 + 42 * digit) * unit, area.y + 755 * unit];
      canvas.oval(x, y, 19 * unit, 26 * unit, WHITE);
      canvas.oval(x, y, 7 * unit, 14 * unit, BLACK);
    }
    for (const [half, letter] of [..."BY"].entries()) {
      const middle = [area.x + (side ? -80 : 464) * unit, area.y + (40 + 60 * half) * unit];
      drawPuyo(canvas, skin, letter, middle, [64 * unit, 60 * unit], ground);
    }
    const rows = randomRows(random);
    drawField(canvas, skin, { rows, area, ground, falling: { column: random.below(6), row: random.between(1, 3) } });
    return { rows, area };
  });
}

/** One field on a light ground, between lines or blocks, perhaps ruled, and with its hidden row in sight. */
function drawSimulator(canvas, area, random) {
  const [cell, ground] = [area.width / 6, mix(WHITE, anyColor(random), random.between(0, 0.15))];
  const withHiddenRow = { ...area, y: area.y - cell, height: area.height + cell };
  fillArea(canvas, withHiddenRow, mix(anyColor(random), BLACK, 0.5), cell * random.pick([0.06, 0.25, 0.9]));
  fillArea(canvas, withHiddenRow, ground);
  for (let line = random.pick([1, 13]); line < 13; line++) {
    const color = mix(ground, BLACK, 0.15);
    canvas.box(area.x + 3 * cell, area.y + (line - 1) * cell, 3 * cell, 0.5, color);
    if (line < 6) canvas.box(area.x + line * cell, area.y + 5.5 * cell, 0.5, 6.5 * cell, color);
  }
  const rows = randomRows(random);
  drawField(canvas, randomSkin(random), { rows, area, ground });
  return [{ rows, area }];
}

/** A field as older games show it, on a patterned ground. */
function drawOnGround(canvas, area, skin, ground, random) {
  const [rows, color] = [randomRows(random), drawGround(canvas, area, area.width / 6, ground, random)];
  const falling = { column: random.below(6), row: random.between(1, 3) };
  drawField(canvas, skin, { rows, area, ground: color, falling });
  return { rows, area };
}

function cutOut({ width, data }, area, random) {
  const margin = () => Math.round((random.between(0.1, 1.2) * area.width) / 6);
  const [x, y] = [area.x, area.y].map((start) => Math.floor(start) - margin());
  const [across, down] = [area.x + area.width - x, area.y + area.height - y].map((side) => Math.ceil(side) + margin());
  const cut = new Uint8ClampedArray(4 * across * down);
  for (let row = 0; row < down; row++) {
    cut.set(data.subarray(4 * ((y + row) * width + x), 4 * ((y + row) * width + x + across)), 4 * row * across);
  }
  return [
    { width: across, height: down, data: cut },
    { ...area, x: area.x - x, y: area.y - y },
  ];
}

function frame(random, width = random.pick([480, 640, 854, 1280])) {
  const area = { x: 0, y: 0, width, height: Math.round((width * 9) / 16) };
  const canvas = createCanvas(area.width, area.height, BLACK);
  return { picture: canvas.picture, fields: drawMatch(canvas, area, random) };
}

/** A browser's window, with thumbnails down its side. */
function desktop(random) {
  const canvas = createCanvas(1280, 800, random.pick([WHITE, [20, 20, 20]]));
  fillArea(canvas, { x: 0, y: 0, width: 1280, height: 60 }, [220, 222, 230]);
  for (let place = 0; place < 6; place++) canvas.box(1170, 130 + 115 * place, 85, 48, anyColor(random));
  return canvas;
}

const SCENES = {
  frame,
  window(random) {
    const [canvas, width] = [desktop(random), random.between(560, 980)];
    const video = { x: random.between(10, 80), y: random.between(80, 220), width, height: (width * 9) / 16 };
    return { picture: canvas.picture, fields: drawMatch(canvas, video, random) };
  },
  cut(random) {
    const whole = frame(random);
    const { rows, area } = random.pick(whole.fields);
    const [picture, within] = cutOut(whole.picture, area, random);
    return { picture, fields: [{ rows, area: within }] };
  },
  simulator(random) {
    const cell = random.between(16, 44);
    const canvas = createCanvas(Math.ceil(cell * random.between(10, 20)), Math.ceil(cell * 16), WHITE);
    const area = { x: cell * random.between(1, 3), y: cell * random.between(2, 3), width: 6 * cell, height: 12 * cell };
    return { picture: canvas.picture, fields: drawSimulator(canvas, area, random) };
  },
  /** No field, but things that could be taken for one: blobs, loose puyo and thumbnails. */
  none(random) {
    const canvas = random.pick([desktop, () => createCanvas(640, 480, anyColor(random))])(random);
    const [whole, skin, size] = [{ x: 0, y: 0, width: 640, height: 480 }, randomSkin(random), random.between(15, 50)];
    scatter(canvas, whole, random, random.pick([0, 30, 300]), () => anyColor(random));
    for (let left = random.pick([0, 5, 60]); left > 0; left--) {
      drawPuyo(canvas, skin, random.pick("RGBYP"), [random.below(640), random.below(480)], [size, size], BLACK);
    }
    return { picture: canvas.picture, fields: [] };
  },
  /** One field on a patterned ground, between plain walls. `changes` fix some of what the ground is like. */
  patterned(random, changes) {
    const cell = 16 + random.below(24);
    const [x, y] = [0, 0].map(() => Math.round(cell * random.between(0.4, 2)));
    const canvas = createCanvas(6 * cell + 2 * x, 12 * cell + 2 * y, mix(anyColor(random), WHITE, 0.3));
    const [area, ground] = [{ x, y, width: 6 * cell, height: 12 * cell }, randomGround(random)];
    const field = drawOnGround(canvas, area, oldSkin(random), { ...ground, ...changes }, random);
    return { picture: canvas.picture, fields: [field] };
  },
  /** Two such fields in a frame of 20 by 14 cells, whose walls have a pattern too. */
  arcade(random) {
    const [cell, skin, ground] = [random.pick([16, 24, 32]), oldSkin(random), randomGround(random)];
    const whole = { x: 0, y: 0, width: 20 * cell, height: 14 * cell };
    const canvas = createCanvas(whole.width, whole.height, BLACK);
    const walls = { ...randomGround(random), pattern: random.pick(["bricks", "stones"]), shadow: [0, 0] };
    drawGround(canvas, whole, cell, { ...walls, brightness: random.between(0.65, 0.8) }, random);
    fillArea(canvas, { x: 8 * cell, y: 2 * cell, width: 4 * cell, height: 3 * cell }, BLACK);
    for (const [at, letter] of [..."BYRG"].entries())
      drawPuyo(canvas, skin, letter, [(9 + (at & 2)) * cell, (3 + (at & 1)) * cell], [cell, cell], BLACK);
    const areas = [1, 13].map((left) => ({ x: left * cell, y: cell, width: 6 * cell, height: 12 * cell }));
    return { picture: canvas.picture, fields: areas.map((area) => drawOnGround(canvas, area, skin, ground, random)) };
  },
  /** Another game's board, and so no field. */
  board: (random, game = random.pick(GAMES)) => ({ ...drawBoard(game, random), fields: [] }),
};

export const KINDS = Object.keys(SCENES);

/** `detail` is the width of a `frame`, the changes to a `patterned` ground, or the game of a `board`. */
export function drawScene(kind, seed, detail) {
  // The factor is fixed, so that a new kind leaves the other kinds' pictures as they are.
  const random = seededRandom(5 * seed + KINDS.indexOf(kind));
  const scene = SCENES[kind](random, detail);
  degrade(scene.picture, random.between(0, 14), random);
  return scene;
}

/** How the fields that were found compare with those that were drawn. */
export function compare(drawn, found) {
  const isAt = ({ x, y, height }, area) =>
    Math.abs(x - area.x) < area.width / 12 && Math.abs(y + height - area.y - area.height) < area.height / 24;
  const pairs = drawn.flatMap((field) =>
    found.filter(({ area }) => isAt(area, field.area)).map((read) => [field, read]),
  );
  const wrong = pairs.map(([field, { rows, unsure }]) =>
    [...field.rows.join("")].flatMap((letter, cell) =>
      letter === rows.join("")[cell] ? [] : [unsure.some(({ column, row }) => 6 * (13 - row) + column - 1 === cell)],
    ),
  );
  return {
    drawn: drawn.length,
    found: pairs.length,
    exact: wrong.filter((cells) => cells.length === 0).length,
    wrong: wrong.flat().length,
    unmarked: wrong.flat().filter((isMarked) => !isMarked).length,
    unsure: pairs.flatMap(([, { unsure }]) => unsure).length,
    invented: found.length - pairs.length,
  };
}

/** Adds up the figures of `compare` over `count` pictures of a kind. */
export function measure(read, kind, firstSeed, count) {
  const totals = {};
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const { picture, fields } = drawScene(kind, seed);
    for (const [name, value] of Object.entries(compare(fields, read(picture).fields)))
      totals[name] = (totals[name] ?? 0) + value;
  }
  return totals;
}
