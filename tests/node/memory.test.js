// In a file of its own, so that no earlier test leaves free space in which a leak could hide.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CALLS, engine, memory, withOnePartReplaced } from "./support.js";

test("calls, failing ones among them, leave wasm memory flat", () => {
  const everyFunction = Object.entries(CALLS).flatMap(([name, args]) => [
    () => engine[name](...args),
    ...[...withOnePartReplaced(args, "wrong")].slice(-1).map((bad) => () => assert.throws(() => engine[name](...bad))),
  ]);
  const quick = [
    () => engine.count_chains("RRRR.."),
    () => engine.count_chains("r r r r . ."),
    () => engine.count_chains_batch(CALLS.count_chains_batch[0]),
    () => engine.read_position("puyop.com/s/9"),
    () => assert.throws(() => engine.count_chains("RRXR..")),
  ];
  const makeCalls = (count) => {
    for (let call = 0; call < count; call++) {
      if (call % 100 === 0) everyFunction[(call / 100) % everyFunction.length]();
      else quick[call % quick.length]();
    }
  };
  makeCalls(10_000);
  const before = memory.buffer.byteLength;
  makeCalls(1_000_000);
  assert.equal(memory.buffer.byteLength, before);
});

test("memory does not grow with games or turns", () => {
  engine.simulate(6, 100, 100);
  const before = memory.buffer.byteLength;
  engine.simulate(6, 20_000_000, 1);
  engine.simulate(6, 1, 20_000_000);
  assert.equal(memory.buffer.byteLength, before);
});
