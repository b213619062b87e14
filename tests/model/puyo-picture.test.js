import assert from "node:assert/strict";
import { test } from "node:test";
import { read_picture } from "../../www/pkg/puyo.js";
import { returnTo } from "../../www/puyo/core/undo.js";
import { ALL_EDGES, inMiddleOf, moved } from "../../www/puyo/picture/outline.js";
import {
  accept,
  cancel,
  chooseSide,
  chosenSide,
  correct,
  followOutline,
  placeOutline,
  proofOf,
  startProof,
  undo,
} from "../../www/puyo/picture/proof.js";
import { listedTriggers } from "../../www/puyo/tasks/build/triggers.js";
import { createCanvas } from "../pictures/canvas.js";
import { drawScene } from "../pictures/scenes.js";
import { seededRandom } from "../random.js";
import { cellAt, pairs, puyoTab, STAIRS, textOf } from "./puyo.js";

const { picture, fields } = drawScene("frame", 4, 640);
const [left, right] = fields.map(({ rows }) => textOf(rows));

async function proofreading(picture, tab = puyoTab(STAIRS, { queue: pairs("RG") })) {
  await startProof(tab, picture);
  async function place(outline) {
    tab.update(placeOutline, outline);
    await followOutline.run(tab);
  }
  return { ...tab, place, read: () => textOf(chosenSide(tab.state).rows) };
}

test("the work stays until a side is accepted, which opens in Build as a new document with its triggers", async () => {
  const tab = await proofreading(picture);
  const { work } = tab.state;
  assert.equal(tab.read(), left);
  tab.update(chooseSide, 1);
  assert.deepEqual([tab.read(), tab.state.work], [right, work]);
  tab.update(accept);
  assert.deepEqual([tab.state.work.task, tab.field(), proofOf(tab.state)], ["build", right, undefined]);
  assert.notEqual(tab.state.work.document, work.document);
  assert.ok(listedTriggers(tab.state).length > 0);
  tab.press("Ctrl+Z");
  assert.deepEqual([tab.state.work, proofOf(tab.state)], [work, undefined]);
});

test("corrections outlast a look at the other side and a nudge, and Undo brings them back after a move", async () => {
  const tab = await proofreading(picture);
  tab.update(correct, { cell: cellAt(2, 1), letter: "H" });
  for (const side of [1, 0]) tab.update(chooseSide, side);
  await tab.place({ ...fields[0].area, x: fields[0].area.x + 4 });
  assert.equal(tab.read(), left.replace(/.(.{4})$/, "H$1"));
  await tab.place(fields[1].area);
  assert.equal(tab.read(), right);
  assert.equal(followOutline.subject(tab.state), undefined);
  tab.update(undo);
  assert.equal(tab.read(), left.replace(/.(.{4})$/, "H$1"));
  for (const _ of [1, 2, 3]) tab.update(undo);
  assert.deepEqual([tab.read(), followOutline.subject(tab.state)], [left, undefined]);
});

test("an outline that moves while it is being read is read again", async () => {
  const tab = await proofreading(picture);
  const reading = tab.place(inMiddleOf(picture));
  tab.update(placeOutline, fields[1].area);
  await reading;
  assert.ok(followOutline.subject(tab.state));
  await followOutline.run(tab);
  assert.equal(tab.read(), right);
});

test("a picture with no field offers an empty outline, which cannot be accepted", async () => {
  const tab = await proofreading(createCanvas(200, 200, [90, 90, 90]).picture);
  tab.update(accept);
  assert.deepEqual([proofOf(tab.state).hasFound, tab.read(), tab.state.work.task], [false, "", "practise"]);
  tab.update(cancel);
  assert.equal(proofOf(tab.state), undefined);
});

test("other work puts the picture away, and Back brings it out", async () => {
  const tab = await proofreading(picture);
  const { work } = tab.state;
  tab.choose("build");
  assert.equal(proofOf(tab.state), undefined);
  tab.update(returnTo, work);
  assert.equal(tab.read(), left);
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
