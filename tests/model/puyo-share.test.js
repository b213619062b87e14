import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { read_position, solve_puzzle } from "../../www/pkg/puyo.js";
import { momentsOf } from "../../www/puyo/board/gif.js";
import { replay } from "../../www/puyo/core/moves.js";
import { frameOf } from "../../www/puyo/core/playback.js";
import { isPlaced } from "../../www/puyo/core/tree.js";
import { sharesOf } from "../../www/puyo/exchange/sharing.js";
import { exerciseData } from "../../www/puyo/tasks/puzzle/exercise/making.js";
import { askForHint, hinting } from "../../www/puyo/tasks/puzzle/solver.js";
import { EXAMPLE } from "../../www/puyo/tasks/puzzle/ui.js";
import { captionAt } from "../../www/puyo/wording/describe.js";
import { BAEKJOON, OPEN_STAIRS, pairs, puyoTab, rowsOf, tabFrom, tabOn } from "./puyo.js";
import { until } from "./support.js";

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
  const [puzzle, moves] = sharesOf(tab.state).shares;
  assert.match(puzzle.reveals(false), /reveals no moves/);
  assert.match(moves.reveals(false), /your 3 moves, which that site may show/);
});

test("a puzzle that comes with moves opens unspoiled, with them a click away", () => {
  for (const format of ["chainlab", "ishikawa", "pon2"]) {
    const tab = tabFrom(watchedPuzzle().share("moves", format));
    tab.press(".", "ArrowDown", "ArrowDown", "ArrowDown");
    assert.equal(tab.outcome(), "Not solved");
    tab.update(replay, tab.state.doc.answer);
    assert.equal(tab.outcome(), "Solved!");
  }
});

test("a URL opens on what the sharer saw", () => {
  const editing = puyoTab(BAEKJOON, { queue: pairs("RG"), task: "editor" });
  assert.equal(tabFrom(editing.share()).state.doc.task, "editor");

  const game = puyoTab("", { queue: pairs("RG BY GG") });
  game.press("ArrowDown", "ArrowRight", "ArrowDown");
  assert.equal(tabFrom(game.share()).shown(), game.shown());
  assert.equal(tabFrom(game.share("field", "nexus")).field(), "..GY.. ..RB..");
});

test("an exercise arrives with its task, and without its answer or the seed that would give it", () => {
  const tab = tabOn(exerciseData(4, 1));
  const task = tab.shown();
  tab.drag([[1, 9]]);
  const received = tabFrom(tab.share());
  assert.deepEqual([received.shown(), received.state.doc.origin], [task, undefined]);
  assert.equal(received.picture().goal, "Add one puyo to fire a chain of 4.");
});

test("an animation's caption is true of each moment, and tells of an all clear only after the last pop", () => {
  const { timeline } = puyoTab(BAEKJOON).picture();
  const captions = momentsOf(timeline.frames).map(({ time }) => captionAt(timeline, time));
  assert.deepEqual(captions.slice(0, 2), ["3-chain, 1,000 points", "Link 1 of 3, 40 points"]);
  assert.deepEqual(captions.slice(-2), ["Link 3 of 3, 1,000 points", "All clear after a chain of 3, 1,000 points"]);
});

test("a puzzle's picture has its field, its goal and every pair, and no answer, however far it was played", async () => {
  const long = { ...EXAMPLE, queue: [...EXAMPLE.queue, ...pairs("YY PP")] };
  const [solved, hinted] = [watchedPuzzle(), tabOn(long)];
  solved.press(".", ".", ".");
  hinted.update(askForHint);
  await until(() => hinting.of(hinted.state).status === "enough");
  const goal = "Fire a chain of exactly 3 links and clear all puyo.";
  assert.deepEqual(solved.picture(), { scene: { rows: EXAMPLE.rows }, steps: EXAMPLE.queue, goal });
  assert.deepEqual(solved.picture("moves").scene, { rows: EXAMPLE.rows });
  assert.deepEqual(hinted.picture(), { scene: { rows: EXAMPLE.rows }, steps: long.queue, goal });

  const exercise = puyoTab(OPEN_STAIRS, { find: "5" });
  exercise.drag([[1, 9]]);
  assert.deepEqual([exercise.outcome(), exercise.picture().scene], ["Found it!", { rows: rowsOf(OPEN_STAIRS) }]);
});

test("a picture shows the field that its URL opens on", () => {
  const game = puyoTab("RRR...", { queue: pairs("RG BY GG YY BB") });
  game.dropIn(4, 1);
  const build = puyoTab(BAEKJOON);
  build.press("]", "]");
  for (const tab of [game, build]) {
    tab.settle();
    for (const scope of tab.scopes()) {
      const { state } = tabFrom(tab.share(scope));
      assert.deepEqual(tab.picture(scope).scene.rows, frameOf(state).rows, scope);
    }
  }
  assert.deepEqual(game.picture("moves").steps, pairs("GG YY BB"));
});

test("Share says which URLs keep the variations", () => {
  const tab = puyoTab("", { queue: pairs("RG BY") });
  tab.press("ArrowDown", ",", "ArrowLeft", "ArrowDown");
  const { reveals } = sharesOf(tab.state).chosen;
  assert.match(reveals(true), /holds the variations too/);
  assert.match(reveals(false), /only a chainlab URL keeps them/);
});

test("a parameter that makes no sense is passed over", () => {
  const tasks = ["&find=99999", "&find=20", "&find=19", "&mode=puzzle&answer=zzz"].map(
    (more) => tabFrom(`#puyo=1.900e${more}`).state.doc.task,
  );
  assert.deepEqual(tasks, ["editor", "editor", "exercise", "puzzle"]);
});
