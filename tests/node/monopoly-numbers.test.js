import assert from "node:assert/strict";
import { test } from "node:test";
import { readWholeNumber, roughly, roundUp, signedPoints } from "../../www/monopoly/model/numbers.js";

test("a million reads the same however it is typed", () => {
  const spellings = ["1000000", "1,000,000", "1 000 000", "1\u202f000\u202f000", "1_000_000"];
  for (const text of [...spellings, "1'000'000", "1.000.000", "1e6", "1E+6", "0.1e7", " 1000000\t"]) {
    assert.deepEqual(readWholeNumber(text), { value: 1e6 }, text);
  }
});

test("a decimal point is read where the number comes out whole", () => {
  assert.deepEqual(readWholeNumber("1.1e3"), { value: 1100 });
  assert.deepEqual(readWholeNumber("6.0"), { value: 6 });
});

test("the largest seed keeps its last digit", () => {
  assert.deepEqual(readWholeNumber("9,007,199,254,740,991"), { value: Number.MAX_SAFE_INTEGER });
});

test("a number with two readings is explained, not guessed", () => {
  assert.match(readWholeNumber("1.000").problem, /could mean 1000 or 1\./);
  assert.match(readWholeNumber("2.500").problem, /could mean 2500 or 2\.5\./);
  for (const text of ["1,5", "10,00", "0,500"]) assert.match(readWholeNumber(text).problem, /decimal point/, text);
});

test("what is not a whole number is refused", () => {
  for (const text of ["", "six", "-1", "2.5", "1.25e1", "1e-3", "0x10", "10⁶", "1 00", "1,000 000", "Infinity"]) {
    assert.match(readWholeNumber(text).problem, /whole number/, text);
  }
  assert.match(readWholeNumber("1e999").problem, /too large/);
});

test("figures are rounded for reading", () => {
  assert.deepEqual([7, 1432, 76_400_000, 1e10].map(roughly), ["7", "1,400", "76 million", "10 billion"]);
  assert.deepEqual([7.2, 100, 211_001].map(roundUp), [8, 100, 220_000]);
  assert.deepEqual(
    [signedPoints(-0.001, 2), signedPoints(0.001, 2), signedPoints(-1e-9, 2)],
    ["−0.10", "+0.10", "0.00"],
  );
});
