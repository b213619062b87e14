// The counts that chainlab itself saves can be checked like any program's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { togglePin } from "../../www/monopoly/questions/landing/question.js";
import { diagnose_counts, page_diagnosis, simulate } from "../../www/pkg/monopoly.js";
import { monopolyTab } from "./monopoly.js";

const assertReads = (text, counts) => assert.deepEqual(page_diagnosis(6, text), page_diagnosis(6, counts));

test("Landing's CSV and JSON read as the run's visits, whatever is pinned", async () => {
  const tab = monopolyTab("faces=4&games=1&turns=9000&seed=1");
  await tab.counted();
  const assertFilesRead = () => {
    for (const text of [tab.csv(), JSON.stringify(tab.json(), null, 2)]) {
      assertReads(text, tab.landing().result.summary.counts);
    }
  };
  assertFilesRead();
  tab.update(togglePin);
  await tab.run({ faces: 6, games: 200, turns: 500, options: { seed: 2, rules: "official", jail: "wait" } });
  assertFilesRead();
});

test("a simulation's JSON reads as its visits", () => {
  const run = simulate(6, 100, 1000, { seed: 1 });
  assertReads(JSON.stringify(run), run.counts);
});

test("an odd total is told with its reason and its true size, however small or large", () => {
  const huge = [0.5, ...Array.from({ length: 39 }, (_, square) => (square % 2 ? 9e15 : 1))];
  const tiny = simulate(6, 1, 1000, { seed: 1 }).probabilities.map((share) => share / 5000);
  for (const [counts, params] of [
    [huge, { percent: Number.MAX_SAFE_INTEGER, precise: "171000000000000000" }],
    [tiny, { percent: 0, precise: "0.02" }],
    [tiny.map((share) => share / 1e4), { percent: 0, precise: "0.000002" }],
  ]) {
    assert.throws(() => diagnose_counts(6, counts), { code: "invalid_input", reason: "odd_total", params });
  }
});
