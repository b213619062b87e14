// Draws the patterned grounds that older games have behind their puyo. None of it is any game's art.
import { createCanvas, mix, ofHue } from "./canvas.js";
import { BLACK, WHITE } from "./fields.js";

/** Calls `draw` with the middle, column and row of each place in a lattice that covers the canvas. */
function repeat({ picture }, [across, down], [left, top], draw) {
  for (let row = -1; top + row * down < picture.height; row++) {
    for (let column = -1; left + (column - 1) * across < picture.width; column++)
      draw(left + (column + 0.5) * across, top + (row + 0.5) * down, column, row);
  }
}

/** Each covers a canvas. `size` is that of one repeat, and `start` is where the first begins. */
const PATTERNS = {
  plain() {},
  tiles(canvas, { color, dark, light, size, start }, random) {
    const specks = Array.from({ length: random.pick([0, 6, 20]) }, () => [random.next(), random.next()]);
    const half = size * random.between(0.4, 0.47);
    repeat(canvas, [size, size], start, (x, y) => {
      canvas.box(x, y, size / 2 + 0.5, size / 2 + 0.5, dark);
      canvas.box(x, y, half, half, mix(color, light, 0.5));
      canvas.box(x + 0.03 * size, y + 0.03 * size, half - 0.05 * size, half - 0.05 * size, color);
      for (const [u, v] of specks)
        canvas.box(x + 1.6 * (u - 0.5) * half, y + 1.6 * (v - 0.5) * half, size / 22, size / 22, light);
    });
  },
  bricks(canvas, { color, dark, light, size, start }, random) {
    const mortar = random.pick([dark, dark, mix(color, WHITE, 0.35)]);
    canvas.box(0, 0, canvas.picture.width, canvas.picture.height, mortar);
    repeat(canvas, [size, size / 2], start, (x, y, _, row) =>
      canvas.box(x + ((row & 1) * size) / 2, y, 0.46 * size, 0.21 * size, mix(color, light, 0.4 * random.next())),
    );
  },
  stones(canvas, { color, dark, light, size, start }, random) {
    canvas.box(0, 0, canvas.picture.width, canvas.picture.height, dark);
    const around = (middle, by) => middle + size * random.between(-by, by);
    repeat(canvas, [0.7 * size, 0.6 * size], start, (left, top) => {
      const [x, y, across, down] = [left, top, 0.38 * size, 0.32 * size].map((middle) => around(middle, 0.09));
      const stone = mix(color, random.pick([dark, light]), 0.4 * random.next());
      canvas.oval(x, y, across, down, stone);
      canvas.oval(x - 0.2 * across, y - 0.3 * down, across / 2, down / 3, mix(stone, light, 0.5));
    });
  },
  checks(canvas, { other, size, start }) {
    repeat(canvas, [size, size], start, (x, y, column, row) => {
      if ((column + row) & 1) canvas.box(x, y, size / 2, size / 2, other);
    });
  },
  stripes(canvas, { other, size, start }, random) {
    const { width, height } = canvas.picture;
    if (random.below(2)) repeat(canvas, [size, height], start, (x) => canvas.box(x, 0, size / 4, height, other));
    else repeat(canvas, [width, size], start, (_, y) => canvas.box(0, y, width, size / 4, other));
  },
  gradient(canvas, { color, other }, random) {
    const [{ width, height }, ends] = [canvas.picture, random.below(2) ? [color, other] : [other, color]];
    for (let y = 0; y < height; y++) canvas.box(0, y + 0.5, width, 0.5, mix(...ends, y / height));
  },
};

export const PATTERN_NAMES = Object.keys(PATTERNS);
export const GROUND_HUES = { red: 0, yellow: 45, green: 125, blue: 220, purple: 285, grey: undefined };

/** `shadow` is how many columns and rows the left wall and the ceiling darken. `repeat` and `offset` are in cells. */
export function randomGround(random) {
  const isInStep = random.next() < 0.5;
  return {
    pattern: random.pick([...PATTERN_NAMES, "tiles", "stones"]),
    hue: random.pick(Object.keys(GROUND_HUES)),
    brightness: random.between(0.25, 0.6),
    repeat: isInStep ? random.pick([1, 1, 1, 0.5, 2]) : random.between(0.5, 1.8),
    offset: isInStep ? [0, 0] : [random.next(), random.next()],
    shadow: random.pick([
      [0, 0],
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
      [0.5, 0.5],
    ]),
  };
}

/** Fills an area of whole pixels, whose cells are `cell` pixels wide, and gives the ground's main color. */
export function drawGround({ picture }, area, cell, { pattern, hue, brightness, repeat, offset, shadow }, random) {
  const [degrees, saturation] = hue === "grey" ? [0, 0] : [GROUND_HUES[hue], random.between(0.45, 1)];
  const color = ofHue(degrees + random.between(-10, 10), saturation, brightness);
  const [dark, light] = [
    mix(color, BLACK, random.between(0.5, 1)),
    ofHue(degrees, 0.85 * saturation, brightness + 0.2),
  ];
  const other = random.pick([dark, light, ofHue(random.between(0, 360), saturation, brightness)]);
  const ground = createCanvas(area.width, area.height, color);
  const start = offset.map((cells) => -cells * repeat * cell);
  PATTERNS[pattern](ground, { color, dark, light, other, size: repeat * cell, start }, random);

  const dimming = random.between(0.4, 0.7);
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      const [from, to] = [4 * (y * area.width + x), 4 * ((area.y + y) * picture.width + area.x + x)];
      const share = x < shadow[0] * cell || y < shadow[1] * cell ? dimming : 1;
      for (let channel = 0; channel < 3; channel++)
        picture.data[to + channel] = share * ground.picture.data[from + channel];
    }
  }
  return color;
}
