import assert from "node:assert/strict";
import { test } from "node:test";
import { mayImport, wrongImports } from "../../scripts/imports.js";

test("every import runs the right way", () => assert.deepEqual(wrongImports(), []));

test("the check finds an import that runs the wrong way", () => {
  for (const [from, to] of [
    ["puyo/core/state.js", "puyo/widgets/pad.js"],
    ["puyo/core/state.js", "common/html.js"],
    ["puyo/core/state.js", "monopoly/core/state.js"],
    ["puyo/shell/layout.js", "puyo/tasks/editor/task.js"],
    ["puyo/tasks/puzzle/task.js", "puyo/tasks/practise/coach.js"],
    ["monopoly/questions/rent/ui.js", "monopoly/questions/next/question.js"],
    ["puyo/widgets/pad.js", "vendor/lit-html/lit-html.js"],
    ["puyo/unplanned/thing.js", "puyo/core/state.js"],
    ["check/euler/chart.js", "pkg/puyo.js"],
    ["puyo/core/state.js", "pkg/chainlab.js"],
    ["common/store.js", "puyo/core/state.js"],
  ]) {
    assert.equal(mayImport(from, to), false, `${from} imports ${to}`);
  }
});
