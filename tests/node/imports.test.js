import assert from "node:assert/strict";
import { test } from "node:test";
import { inCircles, mayImport, mayUse, pathsUsed, wrongImports } from "../../scripts/imports.js";

test("every import runs the right way, and none in a circle", () => assert.deepEqual(wrongImports(), []));

test("the check finds an import that runs the wrong way", () => {
  for (const [from, to] of [
    ["puyo/core/state.js", "puyo/widgets/pad.js"],
    ["puyo/core/state.js", "common/html.js"],
    ["puyo/core/state.js", "monopoly/core/state.js"],
    ["puyo/shell/layout.js", "puyo/tasks/build/work.js"],
    ["puyo/tasks/puzzle/task.js", "puyo/tasks/practise/coach.js"],
    ["monopoly/questions/rent/question.js", "monopoly/questions/next/look.js"],
    ["puyo/widgets/pad.js", "vendor/lit-html/lit-html.js"],
    ["puyo/unplanned/thing.js", "puyo/core/state.js"],
    ["common/store.js", "puyo/core/state.js"],
  ]) {
    assert.equal(mayImport(from, to), false, `${from} imports ${to}`);
  }
  for (const to of ["puyo/search", "monopoly/game", "wasm/reply"])
    assert.equal(mayUse("puyo/game/goal", to), false, to);
});

test("it sees grouped, nested and relative paths, and circles", () => {
  const code =
    "use crate::{puyo::{\n  search::solve,\n  url,\n}, Error};\nuse super::super::text::Items;\nsuper::pair::f();";
  const expected = ["puyo/search/solve", "puyo/url", "Error", "puyo/text/Items", "puyo/game/pair/f"];
  assert.deepEqual(pathsUsed("puyo/game/goal", code), expected);
  assert.deepEqual(inCircles(new Map(Object.entries({ a: ["b"], b: ["c"], c: ["b"] }))), ["b", "c"]);
});
