import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { read_picture } from "../../www/pkg/puyo.js";
import { readUrl } from "../../www/puyo/exchange/url.js";
import { listedTriggers } from "../../www/puyo/tasks/editor/triggers.js";
import {
  accept,
  canAccept,
  cancel,
  chooseSide,
  correct,
  followOutline,
  placeOutline,
  readPicture,
} from "../../www/puyo/tasks/picture/correcting.js";
import { ALL_EDGES, inMiddleOf, moved } from "../../www/puyo/tasks/picture/outline.js";
import { sideOf } from "../../www/puyo/tasks/picture/task.js";
import { createCanvas } from "../pictures/canvas.js";
import { drawScene } from "../pictures/scenes.js";
import { seededRandom } from "../random.js";
import { createProfile } from "./browser.js";
import { cellAt, pairs, STAIRS, textOf, urlTo } from "./puyo.js";
import { until } from "./support.js";

const { picture, fields } = drawScene("frame", 4, 640);
const [left, right] = fields.map(({ rows }) => textOf(rows));

const corrected = (field) => field.replace(/.(.{4})$/, "H$1");
const HARD = { cell: cellAt(2, 1), letter: "H" };

async function reading(picture) {
  const browserTab = await createProfile().open(urlTo(STAIRS, { queue: pairs("RG") }));
  const tab = browserTab.puyo;
  await readPicture(tab, picture);
  return {
    ...tab,
    browserTab,
    place: (outline) => tab.update(placeOutline, outline) ?? until(() => !followOutline.input(tab.state)),
    read: () => textOf(sideOf(tab.state.doc).rows),
    kept: () => tab.drafts.list().flatMap(({ isMade, content }) => (isMade ? textOf(readUrl(content).rows) : [])),
  };
}

test("an accepted side goes on in Build with its triggers, and Back returns to what was open before", async () => {
  const tab = await reading(picture);
  assert.equal(tab.read(), left);
  tab.update(chooseSide, 1);
  tab.update(accept);
  assert.deepEqual([tab.state.doc.task, tab.field(), tab.kept()], ["editor", right, []]);
  assert.ok(listedTriggers(tab.state).length > 0);
  await tab.browserTab.go(-1);
  assert.deepEqual([tab.state.doc.task, tab.field()], ["practise", STAIRS]);
});

test("corrections outlast a look at the other side and a nudge, and Undo brings them back after a move", async () => {
  const tab = await reading(picture);
  tab.update(correct, HARD);
  for (const side of [1, 0]) tab.update(chooseSide, side);
  await tab.place({ ...fields[0].area, x: fields[0].area.x + 4 });
  assert.equal(tab.read(), corrected(left));
  await tab.place(fields[1].area);
  assert.deepEqual([tab.read(), tab.kept()], [right, [corrected(left)]]);
  tab.press("Ctrl+Z");
  assert.equal(tab.read(), corrected(left));
  tab.hold("Ctrl+Z");
  assert.deepEqual([tab.read(), followOutline.input(tab.state)], [left, false]);
});

test("an outline that moves while it is being read is read again", async () => {
  const tab = await reading(picture);
  tab.place(inMiddleOf(picture));
  await tab.place(fields[1].area);
  assert.equal(tab.read(), right);
});

test("a picture with no field offers an empty outline, which cannot be accepted", async () => {
  const tab = await reading(createCanvas(200, 200, [90, 90, 90]).picture);
  assert.deepEqual([tab.state.doc.hasFound, tab.read(), canAccept(tab.state.doc)], [false, "", false]);
  tab.update(cancel);
  assert.deepEqual([tab.state.doc.task, tab.field()], ["practise", STAIRS]);
});

test("each side's corrections are a draft, Back and Forward keep the picture, and a reload keeps the field", async () => {
  const tab = await reading(picture);
  tab.update(correct, HARD);
  tab.update(chooseSide, 1);
  tab.update(correct, HARD);
  await tab.browserTab.go(-1);
  assert.deepEqual([tab.field(), tab.kept()], [STAIRS, [right, left].map(corrected)]);
  await tab.browserTab.go(1);
  assert.equal(tab.read(), corrected(right));
  const { puyo } = await tab.browserTab.reload();
  assert.deepEqual([puyo.state.doc.task, puyo.field()], ["editor", corrected(right)]);
  puyo.drag([[1, 13]]);
  assert.deepEqual(tab.kept(), [puyo.field(), corrected(left)]);
});

test("however an outline is dragged, the engine takes it", () => {
  const random = seededRandom(1);
  const grips = [
    ALL_EDGES,
    ...["left", "right"].flatMap((side) => ["top", "bottom"].map((end) => ({ [side]: true, [end]: true }))),
  ];
  for (const [width, height] of [
    [1, 1],
    [300, 5],
    [5, 300],
    [60, 40],
  ]) {
    const { picture } = createCanvas(width, height, [0, 0, 0]);
    let area = inMiddleOf(picture);
    for (let count = 0; count < 60; count++) {
      const by = [0, 1].map(() => random.between(-1, 1) * random.pick([3, 30, 3000]));
      area = moved(area, random.pick(grips), by, picture);
      assert.equal(read_picture(picture, { area }).fields.length, 1);
    }
  }
});
