import "./no-dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { words } from "../../www/common/language.js";
import { wordingOf } from "../../www/common/refusal.js";
import { read_position, solve_puzzle } from "../../www/pkg/chainlab.js";
import { replay } from "../../www/puyo/core/moves.js";
import { isPlaced } from "../../www/puyo/core/tree.js";
import { openFile } from "../../www/puyo/exchange/files.js";
import { openText } from "../../www/puyo/exchange/link.js";
import { sharesOf } from "../../www/puyo/exchange/sharing.js";
import { EXAMPLE } from "../../www/puyo/tasks/puzzle/task.js";
import { BAEKJOON, pairs, puyoTab, tabOn } from "./puyo.js";

function receive(text) {
  const tab = puyoTab("");
  tab.update(openText, text);
  return tab;
}

function watchedPuzzle() {
  const { rows, queue, goal } = EXAMPLE;
  const tab = tabOn(EXAMPLE);
  tab.update(replay, solve_puzzle({ rows, queue, goal }).solutions[0]);
  tab.settle();
  tab.press(",", ",", ",");
  return tab;
}

test("by default no format gives a puzzle's answer away", () => {
  const tab = watchedPuzzle();
  for (const format of ["chainlab", "ishikawa", "pon2"]) {
    assert.equal(read_position(tab.share(undefined, format)).queue.some(isPlaced), false);
  }
  const [puzzle, moves] = sharesOf(tab.state).offered;
  assert.match(puzzle.reveals(false), /reveals no moves/);
  assert.match(moves.reveals(false), /your 3 moves, which that site may show/);
});

test("a puzzle that comes with moves opens unspoiled, with them a click away", () => {
  for (const format of ["chainlab", "ishikawa", "pon2"]) {
    const tab = receive(watchedPuzzle().share("moves", format));
    tab.press(".", "ArrowDown", "ArrowDown", "ArrowDown");
    assert.equal(tab.outcome(), "Failed: no pairs left");
    tab.update(replay, tab.state.work.answer);
    assert.equal(tab.outcome(), "Solved!");
  }
});

test("a link opens on what the sharer saw", () => {
  const editing = puyoTab(BAEKJOON, { queue: pairs("RG"), mode: "edit" });
  assert.equal(receive(editing.share()).state.work.task, "build");

  const game = puyoTab("", { queue: pairs("RG BY GG") });
  game.press("ArrowDown", "ArrowRight", "ArrowDown");
  assert.equal(receive(game.share()).shown(), game.shown());
  assert.equal(receive(game.share("field", "nexus")).field(), "..GY.. ..RB..");
});

test("an exercise arrives with its task, and without its answer or the seed that would give it", async () => {
  const tab = puyoTab("");
  await tab.generate({ chains: 4, isExercise: true });
  const task = tab.shown();
  tab.drag([[1, 9]]);
  const received = receive(tab.share());
  assert.deepEqual([received.shown(), received.state.work.origin], [task, undefined]);
  assert.equal(received.caption(), "Add one puyo to fire a chain of 4.");
});

test("a picture's caption is true of the step shown", () => {
  const tab = puyoTab(BAEKJOON);
  const captions = [[], ["]"], ["K"]].map((keys) => tab.press(...keys) ?? tab.settle() ?? tab.caption());
  assert.deepEqual(captions, [
    "3-chain, 1,000 points",
    "Link 1 of 3, 40 points",
    "All clear after a 3-chain, 1,000 points",
  ]);
});

test("a picture is refused as a picture, whatever its size", async () => {
  const refusal = await openFile(puyoTab(""), { name: "a.png", size: 1e8, type: "image/png" }).catch(wordingOf);
  assert.match(refusal(words), /a\.png is a picture/);
});
