import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { pattern_queue } from "../../www/pkg/puyo.js";
import { facts } from "../../www/puyo/core/analysis.js";
import { firstPairs, randomPattern } from "../../www/puyo/core/deal.js";
import { standingOf } from "../../www/puyo/core/game.js";
import { advance } from "../../www/puyo/core/moves.js";
import { isMoving } from "../../www/puyo/core/playback.js";
import { formatQueue } from "../../www/puyo/core/queue-text.js";
import { linkNumbers, sceneOf } from "../../www/puyo/core/scene.js";
import { lineOf } from "../../www/puyo/core/tree.js";
import { showReach } from "../../www/puyo/tasks/practise/aids.js";
import { adviceOf, isPlayingOn } from "../../www/puyo/tasks/practise/coach.js";
import { patternsFor } from "../../www/puyo/tasks/practise/games.js";
import { playAgain, takeTriggerOff } from "../../www/puyo/tasks/practise/ui.js";
import { gameTab, OPEN_STAIRS, pairs, puyoTab } from "./puyo.js";
import { createPool, said, until } from "./support.js";

test("patterns are chosen by number, by first pairs and by opening, and repeat after 128 pairs", () => {
  assert.deepEqual(["３４,０６７", "bp bp bp yp gy bg bp bb", "RG BY", "PP GG YR RR RY YG RG RR"].map(patternsFor), [
    [34_067],
    [34_067],
    [],
    [43],
  ]);
  assert.deepEqual(firstPairs({ pattern: 43 }, 130).slice(128), pairs("PP GG"));
  for (const opening of facts().openings) {
    const [one, two] = pattern_queue(randomPattern(opening).pattern).map(({ pair }) => [
      pair,
      [...pair].reverse().join(""),
    ]);
    const shape = (puyo) => [...puyo].map((color) => "ABC"[[...new Set(puyo)].indexOf(color)]).join("");
    assert.ok(
      one.some((first) => two.some((second) => shape(first + second) === opening)),
      opening,
    );
  }
});

test("quick keys are all played, in the middle of a chain too, with splits and the all-clear bonus counted", () => {
  const tab = puyoTab("..RR..", { queue: pairs("RR GG GG BY BY") });
  tab.press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "X", "ArrowDown");
  assert.deepEqual(
    lineOf(tab.state.doc.root).map(({ standing }) => standing.score),
    [40, 0, 2140, 0, 0],
  );
  assert.equal(standingOf(tab.state.doc).carried.splits, 1);
});

test("the chain in reach shows with its trigger and numbers, and each can be hidden", () => {
  const tab = puyoTab(OPEN_STAIRS, { queue: pairs("BY") });
  const shown = ({ reach = true, numbers = true } = {}) => {
    tab.update(showReach.choose, reach);
    tab.update(linkNumbers.choose, numbers);
    const { marks, fates = [] } = sceneOf(tab.state);
    return [
      tab.result().match(/(\d+) chain in reach/)?.[1],
      marks.map(({ letter }) => letter).join(),
      Math.max(0, ...fates),
    ];
  };
  assert.deepEqual(
    [shown(), shown({ numbers: false }), shown({ reach: false })],
    [
      ["5", "R", 5],
      ["5", "R", 0],
      [undefined, "", 0],
    ],
  );
});

test("the coach sees three pairs, never answers for an old position, and stops playing when the player moves", async () => {
  const [pool, asked] = [createPool(), []];
  const run = (name, input, options) => asked.push(formatQueue(input.position.queue)) && pool.run(name, input, options);
  const tab = gameTab({}, { ...pool, run });
  tab.press("C", "ArrowDown", "C");
  await until(() => adviceOf(tab.state));
  const [{ plan }] = adviceOf(tab.state);
  assert.deepEqual([plan[0].pair, asked, pool.workers.size], ["GG", ["PP GG RY", "GG RY RR"], 1]);

  tab.press("1", "1");
  assert.deepEqual(lineOf(tab.state.doc.root)[1].step, plan[0]);
  tab.press("A");
  await until(() => tab.update(advance) ?? tab.state.doc.played === 3);
  tab.press(",");
  assert.equal(isPlayingOn(tab.state), false);
  // Each position keeps its answer.
  tab.press("R", "C");
  assert.equal(adviceOf(tab.state)[0].plan[0].pair, "PP");
});

test("a coach that fails says so, and is not asked again until the player asks", async () => {
  let questions = 0;
  const run = async () => ++questions && pattern_queue(0);
  const tab = gameTab({}, { run });
  tab.press("A");
  await until(() => said(tab.state));
  await new Promise(setImmediate);
  assert.deepEqual([questions, isPlayingOn(tab.state)], [1, false]);
  tab.press("C");
  await until(() => questions === 2);
});

test("the coach's play ends when the player steers, and once it has fired its chain", async () => {
  const steered = gameTab();
  steered.press("A", "ArrowLeft");
  assert.equal(isPlayingOn(steered.state), false);

  for (const [aim, queue, moves] of [
    ["5", "BY RR BY GY GB YB", 2],
    // It would build on, but the pairs run out.
    ["max", "BY RR", 2],
  ]) {
    const tab = puyoTab(OPEN_STAIRS, { queue: pairs(queue), aim });
    tab.press("A");
    await until(() => tab.update(advance) ?? !isMoving(tab.state));
    assert.deepEqual([standingOf(tab.state.doc).chains >= 5, tab.state.doc.played], [true, moves]);
  }
});

test("a chain that is ready to fire can be practised on, once its trigger is taken off", () => {
  const tab = puyoTab("G..... GRBYGG GGRBYG RRBBYY");
  tab.choose("practise");
  assert.match(tab.result(), /Take its trigger off/);
  tab.update(takeTriggerOff);
  assert.equal(tab.field(), "GRBYGG GGRBYG RRBBYY");
  assert.doesNotMatch(tab.result(), /pops as soon/);
  // Its group is buried, or too large to be stopped by one puyo.
  for (const field of ["GGBB.. RRRR..", "RRRRR."]) {
    const other = puyoTab(field, { task: "practise", pattern: "43" });
    assert.match(other.result(), /pops as soon/);
    assert.doesNotMatch(other.result(), /trigger off/);
  }
});

test("Play again deals anew, but keeps a queue of the player's own", () => {
  const [own, dealt] = [puyoTab("", { queue: pairs("RG") }), gameTab()];
  for (const tab of [own, dealt]) tab.dropIn(1) ?? tab.update(playAgain);
  assert.deepEqual([own.state.doc.queue, own.state.doc.played, dealt.state.doc.root.size], [pairs("RG"), 0, 0]);
});
