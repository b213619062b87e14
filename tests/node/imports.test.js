import assert from "node:assert/strict";
import { test } from "node:test";
import { mayImport, mayUse, wrongImports } from "../../scripts/imports.js";

test("every import runs the right way", () => assert.deepEqual(wrongImports(), []));

test("the check knows a wrong one", () => {
  for (const [from, to] of [
    ["puyo/views/pad.js", "puyo/engine.js"],
    ["puyo/views/pad.js", "pkg/chainlab.js"],
    ["puyo/model/state.js", "puyo/views/pad.js"],
    ["puyo/model/state.js", "monopoly/model/state.js"],
    ["puyo/board/board.js", "puyo/io/files.js"],
    ["puyo/unplanned/thing.js", "puyo/model/state.js"],
    ["common/store.js", "puyo/model/state.js"],
  ]) {
    assert.equal(mayImport(from, to), false, `${from} imports ${to}`);
  }
  for (const to of ["puyo/search", "monopoly/game", "wasm/reply"])
    assert.equal(mayUse("puyo/game/goal.rs", to), false, to);
});
