import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { words } from "../../www/common/language.js";
import { read_position } from "../../www/pkg/puyo.js";
import { readingsOf } from "../../www/puyo/core/analysis.js";
import { changeView } from "../../www/puyo/core/doc.js";
import { seek, timelineOf } from "../../www/puyo/core/playback.js";
import { EMPTY_ROW, HEIGHT, LETTERS } from "../../www/puyo/core/rows.js";
import { sceneOf } from "../../www/puyo/core/scene.js";
import { openText } from "../../www/puyo/exchange/url.js";
import { brush, chooseBrush } from "../../www/puyo/input/brush.js";
import { clearAll, swapColors, typeField } from "../../www/puyo/tasks/editor/editing.js";
import { example } from "../../www/puyo/tasks/editor/examples.js";
import { finder, listedTriggers, shownTrigger } from "../../www/puyo/tasks/editor/triggers.js";
import { describeCell } from "../../www/puyo/wording/field.js";
import { BAEKJOON, cellAt, OPEN_STAIRS, pairs, puyoTab, STAIRS, tabOn } from "./puyo.js";
import { assertRefused, said, until } from "./support.js";

const chainsOf = ({ state }) => timelineOf(state).chains;

test("the page's field has the engine's size and cells", () => {
  assert.deepEqual(read_position(EMPTY_ROW).rows, Array(HEIGHT).fill(EMPTY_ROW));
  for (const letter of LETTERS) assert.equal(read_position(letter.repeat(6)).rows.at(-1), letter.repeat(6));
});

test("every example fires what it promises", () => {
  const names = Object.keys(words.editor.examples.names);
  const chains = names.map((name) => chainsOf(tabOn(example(name))));
  assert.deepEqual(chains, [5, 5, 4, 3, 18, 19]);
});

test("cells and remarks tell each puyo's fate", () => {
  const { state, markup } = tabOn(example("gtr"));
  const describe = (column, row) => describeCell(sceneOf(state), cellAt(column, row));
  assert.equal(describe(2, 3), "red, pops in link 2, column 2, row 3");
  assert.match(describe(6, 3), /^green, left in a group of three/);
  assert.equal(describe(3, 12), "empty, column 3, row 12, death cell");
  assert.match(markup("notes"), />GTR: .*>The chain stops with 1 group of three/);
});

test("a drag paints, erases, inserts and deletes, and is one step to undo", () => {
  const tab = puyoTab(STAIRS);
  tab.update(clearAll);
  tab.update(chooseBrush, "B");
  tab.drag([1, 2, 3].map((column) => [column, 1]));
  tab.drag([[2, 1]], true);
  assert.equal(tab.field(), "B.B...");
  tab.update(brush.set, { letter: "O", isInserting: true });
  tab.drag([1, 2].map((row) => [1, row]));
  assert.equal(tab.field(), "B..... O.B...");
  tab.update(chooseBrush, ".");
  tab.drag([[1, 1]]);
  assert.equal(tab.field(), "B.B...");

  tab.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z");
  assert.equal(tab.field(), "");
  tab.press("Ctrl+Z", "Ctrl+Z");
  assert.equal(tab.field(), STAIRS);
  tab.press("Ctrl+Y", "Ctrl+Shift+Z");
  assert.equal(tab.field(), "BBB...");
});

test("a full column refuses an insert", () => {
  const tab = puyoTab(Array(13).fill("O.....").join(" "));
  tab.press("Shift+R");
  assert.match(said(tab.state), /Column 1 is full/);
  assert.doesNotMatch(tab.field(), /R/);
});

test("keys build, shift, fire and step through a chain", () => {
  const tab = puyoTab("");
  tab.press("G", "Shift+R", "Shift+R", "Shift+R", "ArrowRight", "G", "ArrowUp", "G", "ArrowUp", "G");
  assert.equal(tab.field(), "G..... RG.... RG.... RG....");
  tab.press("Shift+ArrowRight", "T", "]", "]");
  assert.equal(tab.shown(), "..G... ..G... .GG...");
  tab.press("Ctrl+Z", "PageDown", "Shift+Delete", "ArrowRight", "Delete", "M");
  assert.equal(tab.field(), "...GG. ...GR. ....R.");
});

test("Mirror and Swap take the queue and the goal along", () => {
  const queue = [{ pair: "RG" }, { nuisance: [2, 0, 0, 0, 0, 1] }, ...pairs("GB")];
  const goal = { kind: "total_count", n: 4, color: "R", clear: "G" };
  const tab = puyoTab("RG....", { queue, goal });
  tab.choose("editor");
  tab.press("M");
  tab.update(swapColors, "R", "G");
  assert.equal(tab.field(), "....RG");
  assert.deepEqual(tab.state.doc.queue, [{ pair: "GR" }, { nuisance: [1, 0, 0, 0, 0, 2] }, { pair: "RB" }]);
  assert.deepEqual(tab.state.doc.goal, { ...goal, color: "G", clear: "R" });
});

test("playback leaves the field as it was, and a press on a later step only rewinds", () => {
  const tab = puyoTab(BAEKJOON);
  tab.press("K");
  assert.equal(tab.shown(), "");
  tab.drag([[6, 6]]);
  assert.deepEqual([tab.shown(), tab.field()], [BAEKJOON, BAEKJOON]);
  assert.match(said(tab.state), /Back at the start/);
  tab.update(seek, 2);
  tab.press("E");
  assert.equal(chainsOf(tab), 2);
});

test("floating puyo fall as a step of their own", () => {
  const tab = puyoTab("R..... ...... RRR...");
  assert.equal(chainsOf(tab), 1);
  tab.press("]");
  assert.equal(tab.shown(), "R..... RRR...");
});

test("a field with two readings can be stepped through in either", () => {
  const tab = puyoTab("RRRR.. G..... .B.... GBB... GGYB..");
  assert.deepEqual([readingsOf(tab.state.doc.rows), chainsOf(tab)], [{ dropped: 1, asGiven: 2 }, 1]);
  tab.update(changeView, { isAsGiven: true });
  tab.press("]");
  assert.deepEqual([chainsOf(tab), tab.shown()], [2, "G..... .B.... GBB... GGYB.."]);
});

test("ghosts are on offer only while they show", () => {
  const tab = puyoTab("R..... ...... RR....");
  assert.equal(shownTrigger(tab.state), undefined);
  tab.press("]");
  assert.match(tab.shown(), /r/);
  assert.equal(shownTrigger(tab.state).chains, 1);
});

test("a shift says what it pushed over the edge", () => {
  const tab = puyoTab(BAEKJOON);
  tab.press("Shift+ArrowDown");
  assert.match(said(tab.state), /^5 puyo went over the edge/);
});

test("the best trigger shows as ghosts, and deeper ones come from a worker", async () => {
  const tab = puyoTab(OPEN_STAIRS);
  assert.equal(tab.shown(), ".GBYR. .RGBYR .RGBYR rRGBYR");
  tab.update(finder.set, { showsGhosts: false });
  assert.equal(tab.shown(), tab.field());

  const lone = puyoTab("P.....");
  assert.deepEqual(listedTriggers(lone.state), []);
  lone.update(finder.set, { depth: 3 });
  await until(() => listedTriggers(lone.state).length > 0);
  lone.press("T");
  assert.equal(chainsOf(lone), 1);
});

test("text that is read is named, and text that is not changes nothing", () => {
  const tab = puyoTab(STAIRS);
  assertRefused(() => tab.update(typeField, "rrgg..\nRRXG..", {}), /Line 2, column 3/);
  assertRefused(() => tab.update(openText, "https://puyonexus.com/chainsim/chain/abcde"), /Wiki/);
  assert.equal(tab.field(), STAIRS);
  tab.update(typeField, "rrgg..", {});
  assert.equal(tab.field(), "RRGG..");
  tab.update(openText, "ips.karou.jp/simu/pn.html?9_c1mw2K__x64");
  assert.equal(said(tab.state), "Read as Ishikawa URL, with a queue of 3 steps and a goal.");
});

test("each field keeps its analysis, so undo asks the engine nothing", () => {
  const tab = puyoTab(OPEN_STAIRS);
  const analysis = () => [timelineOf(tab.state), listedTriggers(tab.state)];
  const before = analysis();
  tab.press("P");
  assert.notEqual(analysis()[0], before[0]);
  tab.press("Ctrl+Z");
  for (const [index, answer] of analysis().entries()) assert.equal(answer, before[index]);
});

test("the table has Power and Bonus only where a score has a bonus in it", () => {
  const headings = (field) =>
    puyoTab(field)
      .markup("details")
      .match(/(?<=>)(Power|Bonus|Nuisance sent)(?=<)/g);
  assert.deepEqual([STAIRS, "RRRRR.", "RRRR.."].map(headings), [
    ["Nuisance sent"],
    ["Power", "Bonus", "Nuisance sent"],
    null,
  ]);
});

test("Build's examples are all fields", () => {
  assert.doesNotMatch(puyoTab(STAIRS).markup("toolbar"), /Puzzle/);
});

test("a right-click closes the gap while Insert is on", () => {
  const tab = puyoTab("B..... G.....");
  tab.update(brush.set, { isInserting: true });
  tab.drag([[1, 1]], true);
  assert.equal(tab.field(), "B.....");
});
