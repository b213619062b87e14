import assert from "node:assert/strict";
import { test } from "node:test";
import { pattern_queue } from "../../www/pkg/chainlab.js";
import { writeShared } from "../../www/puyo/io/exporting.js";
import { readLink } from "../../www/puyo/io/link.js";
import { formatQueue, patternsFor, typeQueue } from "../../www/puyo/io/queue-text.js";
import { createReviewer, startCoach } from "../../www/puyo/jobs/coach.js";
import { gameOf, splitsOf } from "../../www/puyo/model/analysis.js";
import { adviceOf, leavePlan, offerOf, questionOf, watchPlan } from "../../www/puyo/model/coaching.js";
import { firstPairs, randomPattern } from "../../www/puyo/model/deal.js";
import { mirrorField, setGoal } from "../../www/puyo/model/editing.js";
import { example } from "../../www/puyo/model/examples.js";
import { facts } from "../../www/puyo/model/facts.js";
import { createGamepadReader } from "../../www/puyo/model/gamepad.js";
import { allLines, countMoves, lineOf } from "../../www/puyo/model/lines.js";
import { sequelOf } from "../../www/puyo/model/outcome.js";
import { drop, steer } from "../../www/puyo/model/playing.js";
import { reviewOf, tryBetter, worstMoves } from "../../www/puyo/model/review.js";
import { sharedAs } from "../../www/puyo/model/sharing.js";
import { sceneOf } from "../../www/puyo/model/stage.js";
import { chooseTask, taskOf } from "../../www/puyo/model/tasks.js";
import { amend, open } from "../../www/puyo/model/undo.js";
import { deleteVariation } from "../../www/puyo/model/variations.js";
import { pairs, puyoTab } from "./puyo.js";
import { assertRefused, createPool, until } from "./support.js";

const OPEN_STAIRS = ".GBYR. .RGBYR .RGBYR .RGBYR";
const game = () => puyoTab("", { mode: "play", deal: { pattern: 43 } });
const linesOf = ({ state }) => allLines(state.work);

function dropIn(tab, ...columns) {
  for (const column of columns) {
    tab.update(steer, { column });
    tab.update(drop);
  }
}

test("another move starts a variation, and an old one is found again with all that followed it", () => {
  const tab = game();
  dropIn(tab, 1, 2, 3);
  tab.press(",", ",");
  dropIn(tab, 5);
  assert.deepEqual(linesOf(tab), ["ae", "abc"]);
  tab.press("V");
  assert.deepEqual([linesOf(tab), tab.state.work.played], [["abc", "ae"], 2]);
  tab.press("R");
  dropIn(tab, 1, 5, 6);
  assert.deepEqual(linesOf(tab), ["aef", "abc"]);
  tab.update(mirrorField);
  assert.deepEqual(linesOf(tab), ["fba", "fed"]);
  tab.press(",");
  tab.update(deleteVariation);
  assert.deepEqual(linesOf(tab), ["fed"]);
  tab.press("Ctrl+Z");
  tab.update(typeQueue, "PP GG BB");
  assert.deepEqual(linesOf(tab), ["fb", "fe"]);
});

test("random play loses no move, and its link gives the whole tree back", () => {
  let seed = 1;
  const below = (count) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % count;
  };
  const queue = [...pairs("RG BY"), { nuisance: [1, 0, 0, 0, 0, 0] }, ...pairs("GG RB YY GB")];
  for (const tab of [game(), puyoTab("", { queue })]) {
    const played = new Set();
    for (let step = 0; step < 150; step++) {
      if (below(3) === 0) tab.update(amend, { played: below(tab.state.work.played + 1) });
      else dropIn(tab, [1, 5, 6][below(3)]);
      const { work } = tab.state;
      played.add(lineOf(work.queue.slice(0, work.played)));
      const read = readLink(writeShared(sharedAs(tab.state, "moves"), "chainlab"));
      assert.deepEqual([allLines(read), read.played], [allLines(work), work.played]);
    }
    assert.ok(countMoves(tab.state.work) > 20);
    for (const start of played)
      assert.ok(
        linesOf(tab).some((line) => line.startsWith(start)),
        start,
      );
  }
});

test("a link whose variations were cut short is refused, and a puzzle's link shows none", () => {
  const tab = game();
  for (const column of [1, 2, 4]) {
    tab.press("R");
    dropIn(tab, column, column);
  }
  const link = writeShared(tab.state.work, "chainlab");
  for (let end = link.indexOf("lines=") + 6; end < link.indexOf("&move"); end++) {
    assertRefused(() => readLink(link.slice(0, end)), /variations in this link are damaged/);
  }
  tab.update(amend, { goal: { clear: "any" } });
  for (const scope of ["puzzle", "moves"]) assert.equal(sharedAs(tab.state, scope).lines, undefined);
});

test("each task takes the work along if it suits, and otherwise opens its own", () => {
  const tab = puyoTab("", example("stairs"));
  const choose = (task) => tab.update(chooseTask, task) ?? [taskOf(tab.state.work), tab.field()];
  assert.deepEqual(choose("practise"), ["practise", ""]);
  assert.deepEqual(choose("puzzle"), ["puzzle", ".BB... .GGRR."]);
  tab.press("ArrowDown", "ArrowDown", "ArrowDown");
  tab.settle();
  assert.equal(sequelOf(tab.state), "tryAgain");
  tab.update(open, { rows: puyoTab("RRR...").state.work.rows });
  assert.deepEqual(
    [choose("puzzle"), choose("practise")],
    [
      ["puzzle", "RRR..."],
      ["practise", "RRR..."],
    ],
  );
});

test("a field built after a look at Practise goes into Puzzle, which has not failed before it has pairs", () => {
  const tab = puyoTab("", example("stairs"));
  for (const task of ["practise", "build"]) tab.update(chooseTask, task);
  tab.press("G");
  tab.update(chooseTask, "puzzle");
  tab.update(setGoal, { clear: "any" });
  assert.deepEqual([tab.field(), tab.state.work.queue, tab.outcome()], ["G.....", [], undefined]);
});

test("patterns are chosen by number, by first pairs and by opening, and repeat after 128 pairs", () => {
  assert.deepEqual(["３４,０６７", "bp bp bp yp gy bg bp bb", "RG BY"].map(patternsFor), [[34_067], [34_067], []]);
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
    gameOf(tab.state.work).moves.map(({ score }) => score),
    [40, 0, 2140, 0, 0],
  );
  assert.equal(splitsOf(tab.state.work), 1);
});

test("the chain on offer shows with its trigger and numbers, and each can be hidden", () => {
  const tab = puyoTab(OPEN_STAIRS, { queue: pairs("BY") });
  const shown = (aids) => {
    tab.set({ aids: { offer: true, numbers: true, ...aids } });
    const { marks, fates = [] } = sceneOf(tab.state, 0);
    return [offerOf(tab.state)?.chains, marks.map(({ letter }) => letter).join(), Math.max(0, ...fates)];
  };
  assert.deepEqual(
    [shown(), shown({ numbers: false }), shown({ offer: false })],
    [
      [5, "R", 5],
      [5, "R", 0],
      [undefined, "", 0],
    ],
  );
});

test("the coach sees three pairs, never answers for an old position, and stops playing when the player moves", async () => {
  const tab = game();
  startCoach(tab, createPool());
  assert.equal(formatQueue(JSON.parse(questionOf(tab.state.work)).position.queue), "PP GG RY");
  tab.press("C", "ArrowDown", "C");
  await until(() => adviceOf(tab.state));
  const [{ plan }] = adviceOf(tab.state);
  assert.equal(plan[0].pair, "GG");

  const { work } = tab.state;
  tab.update(watchPlan, plan);
  tab.settle();
  assert.deepEqual([tab.state.work.played, sequelOf(tab.state)], [plan.length, "backToGame"]);
  tab.update(leavePlan);
  assert.equal(tab.state.work, work);

  tab.press("1", "1");
  assert.deepEqual(tab.state.work.queue[1], plan[0]);
  tab.set({ speed: 100 });
  tab.press("A");
  await until(() => tab.state.work.played === 3);
  tab.press(",");
  assert.equal(tab.state.playsOn, undefined);
});

test("a review marks the move that wasted a chain, and keeps its marks when the coach's move is tried", async () => {
  const tab = puyoTab(OPEN_STAIRS, { queue: pairs("RG BY GY BR") });
  const reviewer = createReviewer(tab, createPool());
  dropIn(tab, 1, 6);
  const running = reviewer.start();
  reviewer.stop();
  await running;
  assert.equal(tab.state.review.status, "stopped");
  await reviewer.start();
  const [mistake, ...others] = worstMoves(tab.state.review);
  assert.deepEqual([mistake.index, others, tab.state.review.notes.map(({ offered }) => offered)], [0, [], [5, 0]]);
  tab.update(tryBetter, mistake);
  assert.deepEqual([linesOf(tab).length, reviewOf(tab.state.work, tab.state.review)?.status], [2, "complete"]);
  tab.press("N");
  assert.equal(reviewOf(tab.state.work, tab.state.review), undefined);
});

test("a gamepad's button counts once, and only steering repeats while it is held", () => {
  const read = createGamepadReader();
  const pad = (held, axes = [0, 0]) => [
    { axes, buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: held.includes(at) })) },
  ];
  const presses = [0, 100, 230, 260, 310].map((now) => read(pad([13, 14]), now).join());
  assert.deepEqual(presses, ["ArrowDown,ArrowLeft", "", "ArrowLeft", "", "ArrowLeft"]);
  assert.deepEqual([read(pad([]), 320), read(pad([1], [1, 0]), 330)], [[], ["X", "ArrowRight"]]);
});
