import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { changeView } from "../../www/puyo/core/doc.js";
import { standingOf } from "../../www/puyo/core/game.js";
import { changeStart, replay, toggleReplay } from "../../www/puyo/core/moves.js";
import { frameOf, seek, timelineOf } from "../../www/puyo/core/playback.js";
import { formatQueue, typeQueue } from "../../www/puyo/core/queue-text.js";
import { newGame } from "../../www/puyo/tasks/practise/games.js";
import { goalFields } from "../../www/puyo/tasks/puzzle/goal-form.js";
import { describeGoal, describeStep } from "../../www/puyo/wording/describe.js";
import { BAEKJOON, OPEN_STAIRS, pairs, puyoTab } from "./puyo.js";
import { assertRefused, said } from "./support.js";
import { textOfView } from "./views.js";

test("pairs are steered, dropped, undone, stepped through and replayed", () => {
  const tab = puyoTab("RRR...", { queue: [...pairs("RG"), { nuisance: [0, 0, 0, 0, 0, 1] }, ...pairs("BY")] });
  tab.press("ArrowRight", "X");
  assert.equal(tab.shown(), "RRRrg.");
  tab.press("ArrowDown");
  assert.equal(tab.shown(), "....Go");
  tab.press("ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Z", "ArrowDown");
  assert.deepEqual([tab.shown(), tab.outcome()], ["YB..GO", "No pairs left"]);
  tab.press("Ctrl+Z");
  assert.equal(tab.state.doc.played, 2);
  tab.press("Ctrl+Y", ",", ",", ",", ".");
  assert.equal(tab.shown(), "....Go");
  tab.update(replay);
  assert.equal(tab.shown(), "YB..GO");
  tab.press("E");
  assert.deepEqual([tab.field(), tab.state.doc.queue], ["YB..GO", []]);
});

test("a tap steers the pair, and a tap on its own column drops it", () => {
  const tab = puyoTab("GGG...", { queue: pairs("GB") });
  tab.drag([[1, 6]], true);
  tab.drag([[4, 6]]);
  assert.equal(tab.shown(), "GGGgb.");
  tab.drag([[4, 6]]);
  assert.equal(tab.shown(), "....B.");
});

test("one tap on the outer half of a flat pair at the wall drops nothing, and a second drops it", () => {
  const tab = puyoTab("", { queue: pairs("GB") });
  tab.press("X", "ArrowRight", "ArrowRight");
  tab.drag([[6, 6]]);
  assert.equal(tab.shown(), "....gb");
  tab.drag([[6, 6]]);
  assert.equal(tab.shown(), "....GB");
});

test("the figures count up with the chain, and a replay can be stopped", () => {
  const tab = puyoTab(OPEN_STAIRS, { queue: pairs("RB GG") });
  tab.dropIn(1);
  tab.update(seek, 3);
  assert.match(tab.result(), /2 chain Score 360 $/);
  tab.dropIn(6);
  tab.update(toggleReplay);
  assert.match(tab.markup("details"), />Stop</);
  tab.update(toggleReplay);
  tab.settle();
  assert.equal(tab.state.doc.played, 0);

  const build = puyoTab(BAEKJOON);
  const results = [0, 1, 5].map(
    (frame) =>
      build.update(seek, frame) ??
      build
        .result()
        .match(/(\d) chain|All clear/g)
        .join(),
  );
  assert.deepEqual(results, ["3 chain,All clear", "1 chain", "3 chain,All clear"]);
});

test("Baekjoon's reading can be chosen whenever something floats, even for the same count", () => {
  const tab = puyoTab("..Y.PP ..P.PR R.BGPP .YBG.P");
  assert.match(tab.result(), /Fall first: 1 Baekjoon: 1/);
  const players = frameOf({ ...tab.state, playback: { frame: 1 } }).kind;
  tab.update(changeView, { isAsGiven: true });
  assert.deepEqual([players, timelineOf(tab.state).frames[1].kind], ["fall", "pop"]);
});

test("a puzzle without pairs is not searched, and a goal that no pop can meet is remarked on", () => {
  const puzzle = (goal, queue = pairs("RG")) => puyoTab("", { task: "puzzle", queue, goal });
  const empty = puzzle({ kind: "chain", n: 2 }, []);
  assert.equal(empty.state.loaded.puzzle.view(empty).helper, undefined);
  assert.match(empty.result(), /Type the pairs/);
  for (const n of [0, 20, 999]) assert.match(puzzle({ kind: "chain", n }).result(), /only 1 to 19/);
  assert.match(puzzle({ kind: "group_size", n: 4, color: "nuisance" }).result(), /forms no groups/);
  assert.doesNotMatch(puzzle({ kind: "chain", n: 19 }).result(), /Check/);
  const among = (kind) => textOfView(goalFields(puzzle({ kind, n: 4 }))).split("And clear")[0];
  assert.deepEqual(
    ["count_at_once", "groups_at_once"].map((kind) => among(kind).includes("nuisance")),
    [true, false],
  );
});

test("a placement out of reach is refused, and the death cell ends the game", () => {
  const tab = puyoTab([...Array(3).fill(".O...."), ...Array(10).fill(".OO...")].join(" "), { queue: pairs("RG BB") });
  tab.press("ArrowLeft", "ArrowLeft", "ArrowDown");
  assert.match(said(tab.state), /cannot get there/);
  tab.press("ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown");
  assert.deepEqual([tab.state.doc.played, tab.outcome()], [1, "Game over: column 3 is full"]);
});

test("a seed deals the same pairs again, and more as they are played", () => {
  const tab = puyoTab("");
  tab.choose("practise");
  tab.update(newGame, { colors: 3, seed: 7 });
  const dealt = formatQueue(tab.state.doc.queue);
  assert.equal(new Set(dealt.replaceAll(" ", "")).size, 3);
  tab.press("ArrowDown");
  assert.match(formatQueue(tab.state.doc.queue), new RegExp(`^${dealt} \\w\\w$`));
  tab.update(newGame, { colors: 3, seed: 7 });
  assert.equal(formatQueue(tab.state.doc.queue), dealt);
});

test("a queue and a goal can be typed, within the engine's limits", () => {
  const tab = puyoTab("", { task: "puzzle" });
  assertRefused(() => tab.update(typeQueue, "rr rx"), /Step 2, “RX”/);
  assertRefused(() => tab.update(typeQueue, "64,0,0,0,0,0"), /too large: it must be from 0 to 63/);
  assertRefused(
    () => tab.update(changeStart, { goal: { kind: "chain", n: 1e6 } }),
    /too large: it must be from 0 to 65,535/,
  );
  tab.update(typeQueue, "rr rr");
  tab.update(changeStart, { goal: { kind: "group_size", n: 4, color: "R", clear: "any" } });
  tab.press("ArrowDown", "ArrowDown");
  assert.equal(tab.outcome(), "Solved!");
});

test("a puzzle is solved only once its chain has popped, and a total is counted on the way", () => {
  const tab = puyoTab("RR..GG", { queue: pairs("RR GG"), goal: { kind: "total_count", n: 8 } });
  tab.press("ArrowDown");
  assert.match(tab.result(), /0 of 8 so far/);
  assert.equal(standingOf(tab.state.doc).count, 4);
  tab.press("ArrowRight", "ArrowDown");
  assert.deepEqual([/Solved/.test(tab.result()), tab.outcome()], [false, "Solved!"]);
});

test("queued nuisance tells its count and columns, and a queue may be typed in full width", () => {
  const tab = puyoTab("", { task: "practise" });
  tab.update(typeQueue, "ＲＧ　０，２，０、０，０，１");
  assert.deepEqual(tab.state.doc.queue.map(describeStep), [
    "red and green",
    "3 nuisance: 2 in column 2 and 1 in column 6",
  ]);
});

test("goals are whole sentences", () => {
  const goals = [
    { kind: "group_size", n: 4, color: "R", clear: "any" },
    { kind: "chain", n: 1, at_least: true },
    { clear: "nuisance" },
  ];
  assert.deepEqual(goals.map(describeGoal), [
    "Pop a group of exactly 4 red puyo and clear all puyo.",
    "Fire a chain of at least 1 link.",
    "Clear all nuisance puyo.",
  ]);
});

test("chains are generated, long ones in a worker", async () => {
  const tab = puyoTab("");
  await tab.generate({ chains: 12 });
  assert.deepEqual([timelineOf(tab.state).chains, tab.pool.workers.size], [12, 1]);
  await assert.rejects(tab.generate({ seed: "1e16" }), { reason: "too_large" });
});
