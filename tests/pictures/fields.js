// Draws a field in a randomly made skin. None of it is any game's art.
import { mix, ofHue } from "./canvas.js";

export const [BLACK, WHITE] = [
  [0, 0, 0],
  [255, 255, 255],
];
const HUES = { R: [-12, 8], Y: [38, 58], G: [95, 145], B: [200, 235], P: [270, 305] };

/** 13 rows of a game in play: a few puyo or many, in four colors, with no four joined in a line. */
export function randomRows(random) {
  const letters = [..."RGBYP".replace(random.pick("RGBYP"), "").repeat(3), ..."O".repeat(random.below(3))];
  const [tallest, cells] = [random.pick([3, 5, 8, 12]), Array.from({ length: 13 }, () => [..."......"])];
  for (let x = 0; x < 6; x++) {
    const height = Math.min(Math.max(random.below(tallest + 1), x % 2), x === 2 ? 11 : 12);
    for (let y = 12; y > 12 - height; y--) {
      const taken = [cells[y + 2]?.[x], cells[y][x - 2]];
      cells[y][x] = random.pick(letters.filter((letter) => !taken.includes(letter)));
    }
  }
  return cells.map((row) => row.join(""));
}

export function randomSkin(random) {
  const [saturation, brightness] = [random.between(0.55, 1), random.between(0.75, 1)];
  const hues = Object.entries(HUES).map(([letter, range]) => [
    letter,
    ofHue(random.between(...range), saturation, brightness),
  ]);
  const grey = random.between(140, 200) * brightness;
  return {
    colors: { ...Object.fromEntries(hues), O: [grey, grey, grey + random.below(16)] },
    body: random.pick(["round", "round", "glossy", "glossy", "hollow", "square"]),
    radius: random.between(0.42, 0.48),
    hasEyes: random.next() < 0.75,
    joins: random.next() < 0.6,
  };
}

/** As in older games: its puyo have eyes and may be dark, and its nuisance may let the ground show through. */
export function oldSkin(random) {
  const [skin, dimming] = [randomSkin(random), random.pick([0, 0, 0.25])];
  const colors = Object.entries(skin.colors).map(([letter, color]) => [letter, mix(color, BLACK, dimming)]);
  const body = random.pick(["round", "glossy"]);
  return { ...skin, colors: Object.fromEntries(colors), body, hasEyes: true, hasClearNuisance: random.next() < 0.4 };
}

/** Draws one puyo around `[x, y]`, in a cell of the given size. */
export function drawPuyo(canvas, skin, letter, [x, y], [width, height], ground) {
  const { colors, body, radius, hasEyes, hasClearNuisance } = skin;
  const oval = (right, down, across, tall, color) =>
    canvas.oval(x + right * width, y + down * height, across * width, tall * height, color);
  const fill = (size, color) =>
    body === "square"
      ? canvas.box(x, y, size * width, size * height, color, 0.15 * width)
      : oval(0, 0, size, size, color);
  if (letter === "O" && hasClearNuisance) {
    canvas.ring(x, y, radius * width, 0.07 * width, mix(colors.O, WHITE, 0.6));
  } else {
    fill(radius, mix(colors[letter], BLACK, 0.45));
    fill(radius - 0.05, colors[letter]);
    if (body === "hollow") fill(radius - 0.17, mix(colors[letter], ground, 0.75));
    if (body === "glossy") oval(0, -0.15, 0.3, 0.2, mix(colors[letter], WHITE, 0.7));
  }
  for (const side of hasEyes ? [-1, 1] : []) {
    oval(0.15 * side, -0.03, 0.12, 0.15, WHITE);
    oval(0.12 * side, -0.03, 0.05, 0.07, BLACK);
  }
}

/** Draws the puyo and the red cross, but no background. `falling` adds a pair and its dots, if they fit. */
export function drawField(canvas, skin, { rows, area, ground, falling }) {
  const size = [area.width / 6, area.height / 12];
  const middle = (x, y) => [area.x + (x + 0.5) * size[0], area.y + (y - 0.5) * size[1]];
  for (let step = -3; step <= 3; step++) {
    for (const way of [-1, 1])
      canvas.oval(...middle(2 + 0.08 * step, 1 + 0.08 * step * way), 0.1 * size[0], 0.1 * size[1], [225, 20, 20]);
  }
  const cells = rows
    .flatMap((row, y) => [...row].map((letter, x) => ({ letter, x, y })))
    .filter(({ letter }) => letter !== ".");
  for (const { letter, x, y } of skin.joins ? cells.filter(({ letter }) => letter !== "O") : []) {
    if (rows[y][x + 1] === letter)
      canvas.box(...middle(x + 0.5, y), 0.3 * size[0], 0.22 * size[1], skin.colors[letter]);
    if (rows[y + 1]?.[x] === letter)
      canvas.box(...middle(x, y + 0.5), 0.22 * size[0], 0.3 * size[1], skin.colors[letter]);
  }
  for (const { letter, x, y } of cells) drawPuyo(canvas, skin, letter, middle(x, y), size, ground);

  const landing = falling && rows.findLastIndex((row) => row[falling.column] === ".");
  if (!(landing >= 6)) return;
  for (const [half, letter] of [..."RG"].entries()) {
    drawPuyo(canvas, skin, letter, middle(falling.column, falling.row - half), size, ground);
    canvas.oval(...middle(falling.column, landing - half), 0.16 * size[0], 0.16 * size[1], skin.colors[letter]);
  }
}
