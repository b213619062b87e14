import assert from "node:assert/strict";
import { test } from "node:test";
import { words } from "../../www/common/language.js";
import { wordingOf } from "../../www/common/refusal.js";
import { read_position, solve_puzzle } from "../../www/pkg/chainlab.js";
import { writeShared } from "../../www/puyo/io/exporting.js";
import { openFile } from "../../www/puyo/io/files.js";
import { openText } from "../../www/puyo/io/importing.js";
import { generate } from "../../www/puyo/jobs/generator.js";
import { example } from "../../www/puyo/model/examples.js";
import { isPlaced } from "../../www/puyo/model/lines.js";
import { replay } from "../../www/puyo/model/playing.js";
import { scopesOf, sharedAs } from "../../www/puyo/model/sharing.js";
import { positionOf } from "../../www/puyo/model/state.js";
import { screenCaption } from "../../www/puyo/wording/captions.js";
import { describeShared } from "../../www/puyo/wording/sharing.js";
import { BAEKJOON, pairs, puyoTab } from "./puyo.js";
import { createPool } from "./support.js";

const share = ({ state }, scope = scopesOf(state)[0], format = "chainlab") =>
  writeShared(sharedAs(state, scope), format);

function receive(text) {
  const tab = puyoTab("");
  tab.update(openText, text);
  return tab;
}

function watchedPuzzle() {
  const tab = puyoTab("", example("puzzle"));
  tab.update(replay, solve_puzzle(positionOf(tab.state.work)).solutions[0]);
  tab.settle();
  tab.press(",", ",", ",");
  return tab;
}

test("by default no format gives a puzzle's answer away", () => {
  const tab = watchedPuzzle();
  for (const format of ["chainlab", "ishikawa", "pon2"]) {
    assert.equal(read_position(share(tab, undefined, format)).queue.some(isPlaced), false);
  }
  assert.match(describeShared(sharedAs(tab.state, "puzzle"), "puzzle", "pon2"), /reveals no moves/);
  assert.match(describeShared(sharedAs(tab.state, "moves"), "moves", "pon2"), /your 3 moves, which that site may show/);
});

test("a puzzle that comes with moves opens unspoiled, with them a click away", () => {
  for (const format of ["chainlab", "ishikawa", "pon2"]) {
    const tab = receive(share(watchedPuzzle(), "moves", format));
    tab.press(".", "ArrowDown", "ArrowDown", "ArrowDown");
    assert.equal(tab.outcome(), "failedOutOfPairs");
    tab.update(replay, tab.state.work.answer);
    assert.equal(tab.outcome(), "solved");
  }
});

test("a link opens on what the sharer saw", () => {
  const editing = puyoTab(BAEKJOON, { queue: pairs("RG"), mode: "edit" });
  assert.equal(receive(share(editing)).state.work.mode, "edit");

  const game = puyoTab("", { queue: pairs("RG BY GG") });
  game.press("ArrowDown", "ArrowRight", "ArrowDown");
  assert.equal(receive(share(game)).shown(), game.shown());
  assert.equal(receive(share(game, "field", "nexus")).field(), "..GY.. ..RB..");
});

test("an exercise arrives with its task, and without its answer or the seed that would give it", async () => {
  const tab = puyoTab("");
  await generate(tab, createPool(), { chains: 4, colors: 4, seed: 1, isExercise: true });
  const task = tab.shown();
  tab.drag([[1, 9]]);
  const received = receive(share(tab));
  assert.deepEqual([received.shown(), received.state.work.origin], [task, undefined]);
  assert.equal(screenCaption(received.state), "Add one puyo to fire a chain of 4.");
});

test("a picture's caption is true of the step shown", () => {
  const tab = puyoTab(BAEKJOON);
  const captions = [[], ["]"], ["K"]].map((keys) => tab.press(...keys) ?? tab.settle() ?? screenCaption(tab.state));
  assert.deepEqual(captions, [
    "3-chain, 1,000 points",
    "Link 1 of 3, 40 points",
    "All clear after a 3-chain, 1,000 points",
  ]);
});

test("a picture is refused as a picture, whatever its size", async () => {
  const refusal = await openFile(puyoTab(""), undefined, { name: "a.png", size: 1e8, type: "image/png" }).catch(
    wordingOf,
  );
  assert.match(refusal(words), /a\.png is a picture/);
});
