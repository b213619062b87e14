// Pictures that the tests draw themselves, in made-up skins, at many sizes, with noise.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createCanvas } from "../pictures/canvas.js";
import { BLACK, drawField, drawPuyo, randomSkin, WHITE } from "../pictures/fields.js";
import { compare, drawScene, measure } from "../pictures/scenes.js";
import { seededRandom } from "../random.js";
import { engine, wasm } from "./support.js";

const { read_picture } = engine;
const PILE = ["R.....", "G...Y.", "BR..GO", "YBR.BG", "RYGBYR"];
const onFloor = (rows) => [...Array(13 - rows.length).fill("......"), ...rows];
const AREA = { x: 40, y: 50, width: 180, height: 360 };
const SKIN = { ...randomSkin(seededRandom(1)), body: "round", radius: 0.45, hasEyes: true };

/** A framed field on black. `more` may draw on top of it. */
function plainPicture(rows, more = () => {}) {
  const canvas = createCanvas(260, 440, [120, 160, 220]);
  canvas.box(130, 215, 90, 195, BLACK);
  drawField(canvas, SKIN, { rows: onFloor(rows), area: AREA, ground: BLACK });
  const middle = (column, row) => [AREA.x + 30 * column - 15, AREA.y + 375 - 30 * row];
  more(canvas, middle);
  return canvas.picture;
}

function readOne(picture) {
  const [field, ...others] = read_picture(picture).fields;
  assert.deepEqual(others, []);
  return { rows: field.rows, unsure: field.unsure.map(({ column, row }) => `${column},${row}`) };
}

for (const [kind, count] of Object.entries({ frame: 8, window: 5, cut: 10, simulator: 12 })) {
  test(`nearly every field in a ${kind} is read whole, and few cells are unsure`, () => {
    const { drawn, exact, unsure, unmarked } = measure(read_picture, kind, 0, count);
    assert.ok(exact >= 0.9 * drawn && unsure <= drawn && unmarked === 0, `${[drawn, exact, unsure, unmarked]}`);
  });
}

test("no field is found among shapes, loose puyo or thumbnails, or in a blank", () => {
  assert.equal(measure(read_picture, "none", 0, 10).invented, 0);
  for (const color of [BLACK, WHITE]) assert.deepEqual(read_picture(createCanvas(300, 400, color).picture).fields, []);
});

test("a frame reads the same at every size, from left to right", () => {
  for (const width of [480, 1000, 2560]) {
    const { picture, fields } = drawScene("frame", 3, width);
    const rowsIn = (fields) => fields.map(({ rows }) => rows);
    assert.deepEqual(rowsIn(read_picture(picture).fields), rowsIn(fields), `${width} wide`);
  }
});

test("an area that is a third of a cell off reads that field alone", () => {
  const { picture, fields } = drawScene("frame", 2, 854);
  for (const field of fields) {
    const [{ x, y, width, height }, third] = [field.area, field.area.width / 18];
    for (const [across, down, wider] of [
      [third, -third, 0],
      [-third, third, 2 * third],
    ]) {
      const area = { x: x + across, y: y + down, width: width + wider, height };
      const { exact, invented } = compare([field], read_picture(picture, { area }).fields);
      assert.deepEqual([exact, invented], [1, 0]);
    }
  }
});

test("an area over shapes is empty, but one over flat tiles is read", () => {
  const tiles = createCanvas(260, 440, WHITE);
  for (const [cell, letter] of [...onFloor(PILE).join("")].entries()) {
    if (letter !== ".") tiles.box(55 + 30 * (cell % 6), 35 + 30 * Math.floor(cell / 6), 15, 15, SKIN.colors[letter]);
  }
  const rowsIn = (picture) => read_picture(picture, { area: AREA }).fields.map(({ rows }) => rows);
  assert.deepEqual(rowsIn(tiles.picture), [onFloor(PILE)]);
  const [random, shapes] = [seededRandom(1), createCanvas(260, 440, BLACK)];
  for (let left = 200; left > 0; left--) {
    shapes.oval(
      random.below(260),
      random.below(440),
      5 + random.below(50),
      5 + random.below(50),
      SKIN.colors[random.pick("RGBYPO")],
    );
  }
  assert.deepEqual(rowsIn(shapes.picture), [onFloor([])]);
});

test("the cross, the falling pair and its dots are no part of the field, even just above it", () => {
  const picture = plainPicture(PILE, (canvas, middle) => {
    for (const row of [6, 7]) canvas.oval(...middle(1, row), 7, 7, SKIN.colors.G);
    for (const row of [8, 9]) drawPuyo(canvas, SKIN, "G", middle(1, row), [30, 30], BLACK);
  });
  assert.deepEqual(readOne(picture), { rows: onFloor(PILE), unsure: [] });
});

test("a gap in a column is unsure, and keeps what is above it", () => {
  const rows = [".Y....", ".R....", ".G....", ".B....", "R...Y.", ...PILE.slice(2)];
  assert.deepEqual(readOne(plainPicture(rows)), { rows: onFloor(rows), unsure: ["2,4"] });
});

test("a puyo between two colors is unsure, and so are many in the air", () => {
  const halved = plainPicture(PILE, (canvas, middle) =>
    canvas.box(middle(1, 1)[0] + 6, middle(1, 1)[1], 6, 10, SKIN.colors.G),
  );
  assert.deepEqual(readOne(halved).unsure, ["1,1"]);
  const falling = plainPicture(["..RGB.", "......", "......", ...PILE]);
  assert.deepEqual(readOne(falling), { rows: onFloor(PILE), unsure: ["3,8", "4,8", "5,8"] });
});

test("the hidden row is read where it shows, and is unsure like a cross on a high column", () => {
  const rows = [..."RGBYRGBYRGBYR"].map((letter, y) => `${letter}.${y > 1 ? "GBYR"[y % 4] : "."}...`);
  assert.deepEqual(readOne(plainPicture(rows)), { rows, unsure: ["1,13", "3,12"] });
});

test("a frame in a puyo's own color is no hidden puyo", () => {
  const rows = [..."RGBYRGBYRGBY"].map((letter) => `${letter}....${letter}`);
  const canvas = createCanvas(260, 440, SKIN.colors.R);
  canvas.box(130, 230, 90, 180, BLACK);
  drawField(canvas, { ...SKIN, hasEyes: false }, { rows: onFloor(rows), area: AREA, ground: BLACK });
  assert.deepEqual(readOne(canvas.picture), { rows: onFloor(rows), unsure: [] });
});

test("what is transparent is seen on white, whatever color it hides", () => {
  const canvas = createCanvas(260, 440, WHITE);
  drawField(canvas, SKIN, { rows: onFloor(PILE), area: AREA, ground: WHITE });
  const pixels = new Uint32Array(canvas.picture.data.buffer);
  for (const [at, pixel] of pixels.entries()) if (pixel === 0xffffffff) pixels[at] = (at * 2654435761) & 0xffffff;
  assert.deepEqual(readOne(canvas.picture).rows, onFloor(PILE));
});

test("a bad picture or area is refused with its reason", () => {
  const picture = plainPicture(PILE);
  const areas = [{ x: 260 }, { y: -360 }, { width: 5 }, { height: -360 }, { x: Number.NaN }, { width: 1e300 }];
  for (const [reason, argument, ...args] of [
    ["too_many_pixels", "picture", { ...picture, width: 8000, height: 5001 }],
    ["not_four_bytes_a_pixel", "picture.data", { ...picture, width: 259 }],
    ["wrong_type", "picture.data", { ...picture, data: [...picture.data.subarray(0, 4)] }],
    ["wrong_type", "area.x", picture, { area: { ...AREA, x: "40" } }],
    ["wrong_type", "area.height", picture, { area: { x: 0, y: 0, width: 60 } }],
    ...areas.map((change) => ["bad_area", "area", picture, { area: { ...AREA, ...change } }]),
  ]) {
    assert.throws(() => read_picture(...args), { reason, argument });
  }
});

test("reading the largest pictures, of any shape, takes less memory than a third of their size", () => {
  const data = new Uint8Array(160e6);
  for (const [width, height] of [
    [8000, 5000],
    [40e6, 1],
  ]) {
    assert.deepEqual(read_picture({ width, height, data }).fields, []);
  }
  assert.ok(wasm.memory.buffer.byteLength < data.length / 3, `${wasm.memory.buffer.byteLength} bytes`);
});
