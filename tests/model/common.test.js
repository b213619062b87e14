import assert from "node:assert/strict";
import { test } from "node:test";
import { words } from "../../www/common/language.js";
import { compile } from "../../www/common/sentences.js";
import { createStore } from "../../www/common/store.js";
import { generate_chain, page_board } from "../../www/pkg/chainlab.js";
import { createPool } from "./support.js";

test("a watcher draws once a frame, and only when what it picks has changed", () => {
  const [frames, drawn] = [[], []];
  const { set, watch } = createStore({ a: 1, b: 1 }, (draw) => frames.push(draw));
  watch(
    ({ a }) => [a],
    (a) => drawn.push(a),
  );
  set({ a: 2 });
  set({ a: 3 });
  frames.shift()();
  set({ b: 2 });
  frames.shift()();
  assert.deepEqual([drawn, frames], [[1, 3], []]);
});

test("a refusal keeps all its fields on its way from a worker, which works on", async () => {
  const pool = createPool();
  const fields = {
    code: "limit",
    reason: "too_large",
    params: { name: "chains", min: 1, max: 19 },
    argument: "chains",
  };
  assert.throws(() => generate_chain(20), fields);
  await assert.rejects(pool.run("generate", { chains: 20 }), fields);
  assert.equal((await pool.run("generate", { chains: 1, seed: 5 })).seed, 5);
  assert.equal(pool.workers.size, 1);
});

test("slots take numbers, plurals and lists as the language writes them, and text as it is", () => {
  const fill = (language, values) => compile({ line: "{n:# cat|# cats}: {names}; {text}" }, language).line(values);
  assert.equal(fill("en", { n: 1, names: ["a"], text: "{n}$&" }), "1 cat: a; {n}$&");
  assert.equal(fill("en", { n: 1200, names: ["a", "b", "c"], text: "" }), "1,200 cats: a, b, and c; ");
  assert.equal(fill("de", { n: 1200, names: ["a", "b"], text: "" }), "1.200 cats: a und b; ");
});

test("the page names the squares as the engine's files do", () => {
  for (const naming of ["us_name", "uk_name"]) {
    for (const [square, { [naming]: name }] of page_board().entries()) {
      assert.equal(words.monopoly.squares[naming][square][0].replace(/ \(.*/, ""), name.replace(/ \/.*/, ""));
    }
  }
});
