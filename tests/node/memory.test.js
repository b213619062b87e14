// In a file of its own, so that no earlier test leaves free space in which growth could hide.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CALLS, withOnePartReplaced } from "./support.js";

// The wasm holds JavaScript values in a list that is private to its glue, so this copy of the glue has one more export.
const PKG = new URL("../../www/pkg/", import.meta.url);
const glue = `${readFileSync(new URL("chainlab.js", PKG), "utf8").replaceAll("from './", `from '${PKG}`)}
  export function referencesInUse() {
    let unused = 0;
    for (let slot = heap_next; slot < heap.length; slot = heap[slot]) unused++;
    return heap.length - unused;
  }`;
const { referencesInUse, ...engine } = await import(`data:text/javascript,${encodeURIComponent(glue)}`);
const wasm = engine.initSync({ module: readFileSync(new URL("chainlab_bg.wasm", PKG)) });

const { memory, __wbindgen_export: allocate, __wbindgen_export4: free } = wasm;
const ROUNDS = 5;
/** The least that the allocator hands out, and what that takes with its header. */
const [LEAST_BYTES, BLOCK_BYTES] = [8, 16];

/** Fills all the free space with small blocks to see how much there is, so that a leak of one block shows. */
function bytesInUse() {
  const [size, blocks] = [memory.buffer.byteLength, []];
  while (memory.buffer.byteLength === size) blocks.push(allocate(LEAST_BYTES, 1));
  for (const block of blocks) free(block, LEAST_BYTES, 1);
  return size - BLOCK_BYTES * blocks.length;
}

/** The first batch of rounds is not counted, since it may fill caches. */
function leakOf(call) {
  const repeat = () => Array.from({ length: ROUNDS }, call) && bytesInUse();
  const before = repeat();
  return repeat() - before;
}

test("memory does not grow with games or turns", () => {
  engine.simulate(6, 100, 100);
  engine.simulate(6, 1, 100);
  const before = memory.buffer.byteLength;
  engine.simulate(6, 20_000_000, 1);
  engine.simulate(6, 1, 20_000_000);
  assert.equal(memory.buffer.byteLength, before);
});

test("no call leaks, whether it succeeds or is refused", () => {
  const calls = [
    ...Object.entries(CALLS).flatMap(([name, args]) => [
      () => engine[name](...args),
      ...[...withOnePartReplaced(args, "wrong")]
        .slice(-1)
        .map((bad) => () => assert.throws(() => engine[name](...bad))),
    ]),
    () => engine.count_chains("RRRR.."),
    () => engine.count_chains("r r r r . ."),
    () => engine.read_position("puyop.com/s/9"),
    () => assert.throws(() => engine.count_chains("RRXR..")),
  ];
  const callAll = () => calls.map((call) => call());
  const slots = () => callAll() && referencesInUse();
  const before = slots();
  assert.deepEqual([leakOf(callAll), slots()], [0, before]);
});

test("the measure sees a leak of one block a round", () => {
  assert.equal(
    leakOf(() => allocate(1, 1)),
    ROUNDS * BLOCK_BYTES,
  );
});

test("the measure sees a reference that is kept", () => {
  const before = referencesInUse();
  // Without the glue, nothing takes the result.
  wasm.board_squares(allocate(16, 4));
  assert.ok(referencesInUse() > before);
});
