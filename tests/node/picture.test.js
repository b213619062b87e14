// Pictures that the tests draw themselves, in made-up skins, at many sizes, with noise.
import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES } from "../pictures/boards.js";
import { createCanvas } from "../pictures/canvas.js";
import { BLACK, drawField, drawPuyo, randomSkin, WHITE } from "../pictures/fields.js";
import { drawGround, GROUND_HUES, PATTERN_NAMES } from "../pictures/grounds.js";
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

/** The figures of `compare`, when the one field of a scene is looked for, and when it is outlined. */
const bothWays = ({ picture, fields }) =>
  [{}, { area: fields[0].area }].map((options) => compare(fields, read_picture(picture, options).fields));

for (const [index, pattern] of PATTERN_NAMES.entries()) {
  test(`a ground of any hue is told from puyo, with or without an area: ${pattern}`, () => {
    const hues = Object.keys(GROUND_HUES);
    const readings = hues.flatMap((hue, at) => bothWays(drawScene("patterned", 10 * index + at, { pattern, hue })));
    const total = (figure) => readings.reduce((sum, reading) => sum + reading[figure], 0);
    assert.deepEqual(["found", "unmarked", "invented"].map(total), [readings.length, 0, 0]);
    assert.ok(total("wrong") <= 4 && total("unsure") <= 3 * readings.length, `${["wrong", "unsure"].map(total)}`);
  });
}

test("both fields are found between patterned walls", () => {
  const { drawn, found, unmarked, invented } = measure(read_picture, "arcade", 0, 5);
  assert.deepEqual([found, unmarked, invented], [drawn, 0, 0]);
});

/** A framed field on a ground, by default of red tiles that each fill a cell. */
function groundPicture(rows, ground, { skin = SKIN, walls = [200, 170, 110] } = {}) {
  const canvas = createCanvas(260, 440, walls);
  const tiles = { pattern: "tiles", hue: "red", brightness: 0.5, repeat: 1, offset: [0, 0], shadow: [0, 0] };
  const color = drawGround(canvas, AREA, 30, { ...tiles, ...ground }, seededRandom(1));
  drawField(canvas, skin, { rows: onFloor(rows), area: AREA, ground: color });
  return canvas.picture;
}

test("tiles in step with the cells are empty, and nuisance that they show through is nuisance", () => {
  for (const hue of Object.keys(GROUND_HUES)) {
    const picture = groundPicture(PILE, { hue }, { skin: { ...SKIN, hasClearNuisance: true } });
    assert.deepEqual(readOne(picture).rows, onFloor(PILE), hue);
  }
});

test("a shadowed first column or top row holds no puyo", () => {
  const rows = PILE.map((row) => `.${row.slice(1)}`);
  for (const pattern of ["plain", "stones"]) {
    for (const hue of ["grey", "blue"]) {
      const picture = groundPicture(rows, { pattern, hue, brightness: 0.6, shadow: [1, 1] });
      assert.deepEqual(readOne(picture).rows, onFloor(rows), `${hue} ${pattern}`);
    }
  }
});

test("where a shadow could pass for the wall, no field is offered a column off", () => {
  const rows = PILE.map((row) => `.${row.slice(1)}`);
  const ground = { pattern: "stones", hue: "grey", brightness: 0.6, shadow: [1, 1] };
  const picture = groundPicture(rows, ground, { walls: [120, 120, 130] });
  assert.equal(compare([{ rows: onFloor(rows), area: AREA }], read_picture(picture).fields).invented, 0);
  assert.deepEqual(read_picture(picture, { area: AREA }).fields[0].rows, onFloor(rows));
});

test("a puyo of the ground's own color is read by its eyes, and is unsure", () => {
  const [rows, canvas] = [["R.....", "GBY.YB"], createCanvas(260, 440, [120, 120, 130])];
  canvas.box(130, 230, 90, 180, BLACK);
  for (let y = 55; y < 410; y += 20) canvas.box(130, y, 90, 5, SKIN.colors.R);
  drawField(canvas, SKIN, { rows: onFloor(rows), area: AREA, ground: BLACK });
  assert.deepEqual(readOne(canvas.picture), { rows: onFloor(rows), unsure: ["1,2"] });
});

test("square nuisance that stands high is no tile", () => {
  const { picture, fields } = drawScene("frame", 50_004);
  assert.deepEqual(read_picture(picture).fields[1].rows, fields[1].rows);
});

test("a group of four is unsure only if something else speaks against it", () => {
  const rows = ["G..B..", "RRRRYB", "BYGBYG"];
  assert.deepEqual(readOne(plainPicture(rows)), { rows: onFloor(rows), unsure: [] });
  const eyeless = plainPicture(rows, (canvas, middle) =>
    drawPuyo(canvas, { ...SKIN, hasEyes: false }, "R", middle(2, 2), [30, 30], BLACK),
  );
  assert.deepEqual(readOne(eyeless).unsure, ["1,2", "2,2", "3,2", "4,2"]);
});

test("an outlined pile that would nearly all pop is unsure, and a field of one color is empty", () => {
  const read = (rows) => read_picture(plainPicture(rows), { area: AREA }).fields[0];
  assert.equal(read(["RRRGGG", "RRRGGG"]).unsure.length, 12);
  assert.deepEqual(read(Array(12).fill("BBBBBB")).rows, onFloor([]));
});

for (const game of GAMES) {
  test(`another game's board is no field, and nothing in an outline on it is sure: ${game}`, () => {
    for (let seed = 0; seed < 5; seed++) {
      const { picture, outline } = drawScene("board", seed, game);
      assert.deepEqual(read_picture(picture).fields, [], `seed ${seed}`);
      const [{ rows, unsure }] = read_picture(picture, { area: outline }).fields;
      const isUnsure = (x, y) => unsure.some(({ column, row }) => column === x + 1 && row === 13 - y);
      const isSure = rows.some((row, y) => [...row].some((letter, x) => letter !== "." && !isUnsure(x, y)));
      assert.ok(!isSure, `seed ${seed}: ${rows}`);
    }
  });
}

test("the area that comes back from a tiny picture is accepted", () => {
  const random = seededRandom(1);
  for (let left = 200; left > 0; left--) {
    const [width, height] = [1 + random.below(14), 1 + random.below(20)];
    const picture = { width, height, data: Uint8Array.from({ length: 4 * width * height }, () => random.below(256)) };
    const [{ area }] = read_picture(picture, { area: { x: 0, y: 0, width: 6, height: 12 } }).fields;
    assert.equal(read_picture(picture, { area }).fields.length, 1);
  }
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
