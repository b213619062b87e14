import "./no-dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { pattern_queue } from "../../www/pkg/chainlab.js";
import { facts } from "../../www/puyo/core/analysis.js";
import { firstPairs, randomPattern } from "../../www/puyo/core/deal.js";
import { standingOf } from "../../www/puyo/core/game.js";
import { createGamepadReader } from "../../www/puyo/core/gamepad.js";
import { formatQueue } from "../../www/puyo/core/queue-text.js";
import { linkNumbers, sceneOf } from "../../www/puyo/core/scene.js";
import { lineOf } from "../../www/puyo/core/tree.js";
import { adviceOf, offerOf, playingOn, showOffer } from "../../www/puyo/tasks/practise/coach.js";
import { patternsFor } from "../../www/puyo/tasks/practise/games.js";
import { reviewOf, toggleReview, tryBetter, worstMoves } from "../../www/puyo/tasks/practise/review.js";
import { OPEN_STAIRS, pairs, puyoTab } from "./puyo.js";
import { createPool, said, until } from "./support.js";

const game = (pool) => puyoTab("", { mode: "play", pattern: "43" }, pool);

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
    lineOf(tab.state.work.root).map(({ standing }) => standing.score),
    [40, 0, 2140, 0, 0],
  );
  assert.equal(standingOf(tab.state.work).carried.splits, 1);
});

test("the chain on offer shows with its trigger and numbers, and each can be hidden", () => {
  const tab = puyoTab(OPEN_STAIRS, { queue: pairs("BY") });
  const shown = ({ offer = true, numbers = true } = {}) => {
    tab.update(showOffer.turn, offer);
    tab.update(linkNumbers.turn, numbers);
    const { marks, fates = [] } = sceneOf(tab.state);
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
  const [pool, asked] = [createPool(), []];
  const run = (name, input, options) => asked.push(formatQueue(input.position.queue)) && pool.run(name, input, options);
  const tab = game({ ...pool, run });
  tab.press("C", "ArrowDown", "C");
  await until(() => adviceOf(tab.state));
  const [{ plan }] = adviceOf(tab.state);
  assert.deepEqual([plan[0].pair, asked, pool.workers.size], ["GG", ["PP GG RY", "GG RY RR"], 1]);

  tab.press("1", "1");
  assert.deepEqual(lineOf(tab.state.work.root)[1].step, plan[0]);
  tab.set({ speed: 100 });
  tab.press("A");
  await until(() => tab.settle() ?? tab.state.work.played === 3);
  tab.press(",");
  assert.equal(playingOn.of(tab.state).isOn, false);
  // Each position keeps its answer.
  tab.press("R", "C");
  assert.equal(adviceOf(tab.state)[0].plan[0].pair, "PP");
});

test("a coach that fails says so, and is not asked again until the player asks", async () => {
  let questions = 0;
  const run = async () => ++questions && pattern_queue(0);
  const tab = game({ run });
  tab.press("A");
  await until(() => said(tab.state));
  await new Promise(setImmediate);
  assert.deepEqual([questions, playingOn.of(tab.state).isOn], [1, false]);
  tab.press("C");
  await until(() => questions === 2);
});

test("a review marks the move that wasted a chain, and keeps its marks when the coach's move is tried", async () => {
  const tab = puyoTab(OPEN_STAIRS, { queue: pairs("RG BY GY BR") });
  const status = () => reviewOf(tab.state)?.status;
  tab.dropIn(1, 6);
  tab.update(toggleReview);
  tab.update(toggleReview);
  assert.equal(status(), "stopped");
  tab.update(toggleReview);
  await until(() => status() === "complete");
  const [mistake, ...others] = worstMoves(reviewOf(tab.state));
  assert.deepEqual([mistake.index, others, reviewOf(tab.state).notes.map(({ offered }) => offered)], [0, [], [5, 0]]);
  tab.update(tryBetter, mistake);
  assert.deepEqual([tab.state.work.root.children.length, status()], [2, "complete"]);
  tab.press("N");
  assert.equal(status(), undefined);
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
