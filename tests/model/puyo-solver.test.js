import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { replay } from "../../www/puyo/core/moves.js";
import { askForHint, hinting, runningSearch, solving, toggleSolving } from "../../www/puyo/tasks/puzzle/solver.js";
import { describeHint, describeSolutions } from "../../www/puyo/tasks/puzzle/solver-view.js";
import { EXAMPLE } from "../../www/puyo/tasks/puzzle/ui.js";
import { pairs, puyoTab, textOf } from "./puyo.js";
import { createPool, until } from "./support.js";

function puzzleTab(field, position, pool) {
  const tab = puyoTab(field, position, pool);
  async function ask(purpose) {
    tab.update(purpose === "hint" ? askForHint : toggleSolving);
    await until(() => !runningSearch(tab.state));
    return (purpose === "hint" ? describeHint : describeSolutions)(tab.state);
  }
  return { ...tab, ask };
}

const exampleTab = () => puzzleTab(textOf(EXAMPLE.rows), { queue: EXAMPLE.queue, goal: EXAMPLE.goal });
const chainOf = (queue, n) => puzzleTab("", { queue: pairs(queue), goal: { kind: "chain", n } });

test("a puzzle is failed, hinted to its end, solved and replayed", async () => {
  const tab = exampleTab();
  assert.match(tab.answer(), /Hint shows the next move/);
  tab.dropIn(3, 3, 3);
  assert.doesNotMatch(tab.answer(), /Hint shows/);
  tab.press(",", ",");
  assert.match(await tab.ask("hint"), /No solution follows from here/);
  tab.press("ArrowDown", "ArrowDown");
  assert.equal(tab.outcome(), "Not solved");

  tab.press(",", ",", ",");
  for (let move = 0; move < 3; move++) {
    assert.match(await tab.ask("hint"), /^Hint: drop/);
    tab.press("ArrowDown");
  }
  assert.equal(tab.outcome(), "Solved!");

  const fresh = exampleTab();
  assert.equal(await fresh.ask("solutions"), "The solution is unique.");
  fresh.update(replay, solving.of(fresh.state).solutions[0]);
  assert.deepEqual([fresh.shown(), fresh.outcome()], ["", "Solved!"]);
});

test("a hint leaves the list of solutions, and asks for a move back only if that can help", async () => {
  const tab = exampleTab();
  await tab.ask("solutions");
  await tab.ask("hint");
  tab.press("ArrowDown");
  assert.deepEqual([solving.of(tab.state).solutions.length, describeHint(tab.state)], [1, undefined]);

  const hopeless = chainOf("RG BY", 1);
  hopeless.press("ArrowDown");
  assert.match(await hopeless.ask("hint"), /^No solution: /);
});

test("a hint counts what earlier moves have popped", async () => {
  const tab = puzzleTab("RR..GG", { queue: pairs("RR GG"), goal: { kind: "total_count", n: 8 } });
  tab.press("ArrowDown");
  await tab.ask("hint");
  tab.press("ArrowDown");
  assert.equal(tab.outcome(), "Solved!");
});

test("a search says when it is complete, cut short or stopped", async () => {
  assert.match(await chainOf("RG BY", 1).ask("solutions"), /^No solution/);
  assert.match(await chainOf("RR RG RG GG", 1).ask("solutions"), /^Cut short at 100 solutions/);
  const endless = chainOf(Array(20).fill("RG BY").join(" "), 19);
  const answer = endless.ask("solutions");
  endless.update(toggleSolving);
  assert.match(await answer, /^Stopped early/);
});

test("across workers too, shorter solutions come first, however long the queue", async () => {
  const queue = pairs(`RG RG BR GB RB GB${" YR BG".repeat(9)}`);
  const tab = puzzleTab("", { queue, goal: { kind: "chain", n: 3, clear: "any" } }, createPool(3));
  assert.match(await tab.ask("hint"), /^Hint: drop/);
  assert.equal(hinting.of(tab.state).solutions[0].length, 6);

  const mixed = puzzleTab("R.R.RG", { queue: pairs("RG RG RG"), goal: { kind: "group_size", n: 5 } }, createPool(3));
  await mixed.ask("solutions");
  const lengths = solving.of(mixed.state).solutions.map(({ length }) => length);
  assert.deepEqual([lengths, new Set(lengths).size], [lengths.toSorted(), 2]);
  assert.match(await chainOf(Array(500).fill("RG BY").join(" "), 20).ask("solutions"), /^No solution/);
});

test("a part that crashes is redone, and lists no solution twice", async () => {
  const pool = createPool();
  const tab = puzzleTab("RR....", { queue: pairs("RR"), goal: { clear: "any" } }, pool);
  pool.crashesToCome = 1;
  assert.equal(await tab.ask("solutions"), "6 solutions, and no others.");
  assert.equal(pool.crashesToCome, 0);
});

test("leaving the puzzle ends its search", async () => {
  const tab = chainOf(Array(20).fill("RG BY").join(" "), 19);
  tab.update(toggleSolving);
  await until(() => solving.of(tab.state).nodes > 0);
  tab.choose("editor");
  await until(() => tab.pool.workers.size === 0);
  assert.equal(tab.state.message, undefined);
});
