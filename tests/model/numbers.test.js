import assert from "node:assert/strict";
import { test } from "node:test";
import { compact, duration, roughly, shortPercent, signedPoints } from "../../www/common/format.js";
import { LANGUAGES, loadLanguage } from "../../www/common/language.js";
import { readSeed, readWholeNumber } from "../../www/common/typed-number.js";
import { assertRefused } from "./support.js";

test("a million reads the same however it is typed", () => {
  const spellings = ["1000000", "1,000,000", "1 000 000", "1\u202f000\u202f000", "1_000_000"];
  for (const text of [
    ...spellings,
    "1'000'000",
    "1.000.000",
    "1e6",
    "1E+6",
    "0.1e7",
    " 1000000\t",
    "１，０００，０００",
    ...["100万", "１００万", "100만", "1 million", "1M", "1,000k", "0.01億", "100 만"],
  ]) {
    assert.equal(readWholeNumber(text), 1e6, text);
  }
});

test("a decimal point is read where the number comes out whole", () => {
  assert.equal(readWholeNumber("1.1e3"), 1100);
  assert.equal(readWholeNumber("6.0"), 6);
});

test("every round number that the page writes can be typed, in each language", async () => {
  for (const code of LANGUAGES.toReversed()) {
    await loadLanguage(code);
    for (const count of [3400, 98_000, 1.2e6, 7.6e7, 1.5e8, 1e11]) {
      for (const text of [roughly(count), compact(count)]) assert.equal(readWholeNumber(text), count, text);
    }
    assert.equal(compact(3440), "3,440");
  }
  assert.deepEqual(["1億2千万", "3만 5000"].map(readWholeNumber), [1.2e8, 35_000]);
});

test("the largest seed keeps its last digit, and a blank asks for a new one", () => {
  assert.equal(readSeed(" "), undefined);
  assert.equal(readWholeNumber("9,007,199,254,740,991"), Number.MAX_SAFE_INTEGER);
});

test("a number with two readings is explained, not guessed", () => {
  assertRefused(() => readWholeNumber("1.000"), /could mean 1000 or 1\./);
  assertRefused(() => readWholeNumber("2.500"), /could mean 2500 or 2\.5\./);
  for (const text of ["1,5", "10,00", "0,500"]) assertRefused(() => readWholeNumber(text), /decimal point/);
});

test("what is not a whole number is refused", () => {
  for (const text of [
    "",
    "six",
    "-1",
    "2.5",
    "1.25e1",
    "1e-3",
    "0x10",
    "10⁶",
    "1 00",
    "1,000 000",
    "Infinity",
    "万",
    "1万5",
    "1万2万",
    "1万20000",
    "1.23456万",
    "many",
  ]) {
    assertRefused(() => readWholeNumber(text), /whole number/);
  }
  assertRefused(() => readWholeNumber("1e999"), /too large/);
});

test("figures are rounded for reading", () => {
  assert.deepEqual([7, 1432, 76_400_000, 1e10].map(roughly), ["7", "1,400", "76 million", "10 billion"]);
  assert.deepEqual([0.0003, 0.5, 0.999, 1].map(shortPercent), ["0.03%", "50%", "99%", "100%"]);
  assert.deepEqual([0.123, 200].map(duration), ["0.12 sec", "3.3 min"]);
  assert.deepEqual(
    [signedPoints(-0.001, 2), signedPoints(0.001, 2), signedPoints(-1e-9, 2)],
    ["−0.10", "+0.10", "0.00"],
  );
});
