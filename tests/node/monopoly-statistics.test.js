import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { expectedError, isBeyondChance, judgeOrder, withSample } from "../../www/monopoly/model/statistics.js";
import { exact_odds, initSync, simulate } from "../../www/pkg/chainlab.js";

initSync({ module: readFileSync(new URL("../../www/pkg/chainlab_bg.wasm", import.meta.url)) });

const SEEDS = [...Array(50).keys()];

function play(faces, games, turns, seed, decks = "independent") {
  const summary = simulate(faces, games, turns, { seed, decks });
  return { summary, exact: exact_odds(faces, { turns }), settings: { options: { decks } } };
}

function madeUp({ probabilities, exact = probabilities, errors = probabilities.map(() => 0.01), decks = "cycled" }) {
  const summary = { probabilities, errors, rolls: 1000 };
  return { summary, exact: { probabilities: exact }, settings: { options: { decks } } };
}

test("the order is settled only when the third square is clear of the fourth too", () => {
  assert.equal(judgeOrder(madeUp({ probabilities: [0.4, 0.3, 0.2, 0.1] })).kind, "settled");
  assert.deepEqual(judgeOrder(madeUp({ probabilities: [0.4, 0.3, 0.14, 0.16] })).pair, [3, 2]);
});

test("a square further down with a wide interval keeps the order open", () => {
  const errors = [0.01, 0.01, 0.01, 0.01, 0.08];
  assert.deepEqual(judgeOrder(madeUp({ probabilities: [0.4, 0.3, 0.2, 0.06, 0.04], errors })).pair, [2, 4]);
});

test("without standard errors there is no verdict", () => {
  assert.equal(judgeOrder(play(6, 1, 1000, 1)).kind, "unknown");
});

test("only cycled decks can part squares whose exact odds tie", () => {
  const exact = [0.35, 0.35, 0.2, 0.1];
  const apart = { probabilities: [0.4, 0.3, 0.2, 0.1], exact };
  assert.deepEqual(judgeOrder(madeUp({ ...apart, decks: "independent" })), { kind: "tie", pair: [0, 1] });
  assert.equal(judgeOrder(madeUp(apart)).kind, "settled");
  assert.equal(judgeOrder(madeUp({ probabilities: [0.36, 0.34, 0.2, 0.1], exact })).kind, "tie");
});

test("the throws suggested settle the true order most of the time, and a tenth of them seldom do", () => {
  const settled = { suggested: 0, tenth: 0 };
  for (const seed of SEEDS) {
    const small = play(6, 500, 10, seed);
    const games = judgeOrder(small).throwsNeeded / small.exact.rolls_per_turn / 10;
    for (const [name, share] of Object.entries({ suggested: 1, tenth: 0.1 })) {
      const run = play(6, Math.ceil(games * share), 10, seed + SEEDS.length);
      if (judgeOrder(run).kind !== "settled") continue;
      assert.equal(run.summary.modal, run.exact.modal);
      settled[name] += 1;
    }
  }
  // The true rate is about 84%: 42 of these 50 seeds, give or take 2.6.
  assert.ok(settled.suggested >= 34 && settled.tenth <= 10, JSON.stringify(settled));
});

test("cycled decks are told from chance in a big run, and chance is not blamed on them", () => {
  assert.ok(isBeyondChance(play(2, 500_000, 300, 1, "cycled")));
  for (const games of [10, 3000]) {
    assert.ok(SEEDS.filter((seed) => isBeyondChance(play(6, games, 300, seed))).length <= 1, `${games} games`);
  }
});

test("the expected error is the size of the real one, and falls as 1/sqrt(n)", () => {
  const run = play(6, 3000, 300, 1);
  const [{ rolls, error }] = withSample([], run.summary, run.exact);
  assert.ok(Math.abs(Math.log(error / expectedError(run, rolls))) < Math.log(1.5));
  assert.ok(Math.abs(expectedError(run, rolls) / expectedError(run, 100 * rolls) - 10) < 1e-9);
});

test("a history stays short and rising, and ends on the latest sample", () => {
  const { summary, exact } = play(6, 1, 1, 1);
  let history = [];
  for (let step = 1; step <= 10_000; step += 1) history = withSample(history, { ...summary, rolls: step * 1e6 }, exact);
  assert.ok(history.length > 30 && history.length < 70, `${history.length} samples`);
  assert.equal(history.at(-1).rolls, 1e10);
  const redone = withSample(history, { ...summary, rolls: 2.5e6 }, exact);
  assert.deepEqual(
    redone.map(({ rolls }) => rolls),
    [1e6, 2e6, 2.5e6],
  );
});
