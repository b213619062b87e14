// How far the page says that a run can be trusted, on real runs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "./support.js";

const SEEDS = [...Array(50).keys()];

function play(faces, games, turns, options) {
  const settings = [faces, games, turns, { decks: "independent", ...options }];
  const [run, share] = [new engine.PageRun(...settings), new engine.PageShare(...settings, 0, 1)];
  while (!share.advance(1000));
  return { ...run.record(0, share.tally()), ...run.odds() };
}

test("the order is settled exactly when each of the top three is clear of every square after it", () => {
  const kinds = new Set();
  for (const seed of SEEDS) {
    const { summary, margins, ranking, verdict } = play(4, 300 * (1 + seed), 100, { seed });
    const shares = summary.probabilities;
    assert.deepEqual(
      ranking,
      [...shares.keys()].sort((a, b) => shares[b] - shares[a]),
    );
    assert.deepEqual(
      margins,
      summary.errors.map((error) => 1.96 * error),
    );
    const contests = ranking.slice(0, 3).flatMap((a, place) => ranking.slice(place + 1).map((b) => [a, b]));
    const overlap = contests.find(([a, b]) => shares[a] - margins[a] <= shares[b] + margins[b]);
    assert.deepEqual([verdict.kind, verdict.pair], [overlap ? "open" : "settled", overlap]);
    kinds.add(overlap ? (ranking.indexOf(overlap[1]) === 3 ? "open on the fourth" : "open") : "settled");
  }
  assert.ok(kinds.has("settled") && kinds.has("open on the fourth"), [...kinds].join());
});

test("without standard errors there is no verdict, and squares whose exact odds tie are a tie", () => {
  assert.equal(play(6, 1, 1000, { seed: 1 }).verdict.kind, "unknown");
  for (const [games, decks] of [
    [1, "cycled"],
    [5000, "cycled"],
    [5000, "independent"],
  ]) {
    const { verdict, exact } = play(1, games, 1, { seed: 1, unit: "turn", decks });
    assert.equal(verdict.kind, "tie");
    assert.equal(exact.probabilities[verdict.pair[0]], exact.probabilities[verdict.pair[1]]);
  }
});

test("the games suggested settle the true order most of the time, and a tenth of them seldom do", () => {
  const settled = { suggested: 0, tenth: 0 };
  for (const seed of SEEDS) {
    const { verdict, exact } = play(6, 500, 10, { seed });
    const games = verdict.throws_needed / exact.rolls_per_turn / 10;
    assert.ok(verdict.games_needed >= games && verdict.games_needed < 1.1 * games);
    assert.match(String(verdict.games_needed), /^\d\d0*$/);
    for (const [name, share] of Object.entries({ suggested: 1, tenth: 0.1 })) {
      const run = play(6, Math.ceil(games * share), 10, { seed: seed + SEEDS.length });
      if (run.verdict.kind !== "settled") continue;
      assert.equal(run.summary.modal, exact.modal);
      settled[name] += 1;
    }
  }
  // The true rate is about 84%: 42 of these 50 seeds, give or take 2.6.
  assert.ok(settled.suggested >= 34 && settled.tenth <= 10, JSON.stringify(settled));
});

test("a run that no limit allows is not suggested", () => {
  assert.equal(play(6, 10, 653, { seed: 1 }).verdict.games_needed, null);
});

test("cycled decks are told from chance in a big run, and chance is not blamed on them", () => {
  assert.equal(play(2, 500_000, 300, { seed: 1, decks: "cycled" }).caveat, "decks_show");
  for (const games of [10, 3000]) {
    const blamed = SEEDS.filter((seed) => play(6, games, 300, { seed, decks: "cycled" }).caveat);
    assert.ok(blamed.length <= 1, `${games} games`);
  }
});

test("the expected error is the size of the real one", () => {
  const { history, error_scale } = play(6, 3000, 300, { seed: 1 });
  const [{ rolls, error }] = history;
  assert.ok(Math.abs(Math.log((error * Math.sqrt(rolls)) / error_scale)) < Math.log(1.5));
});

test("a history stays short and rising, and goes back with a part that is redone", () => {
  const settings = [6, 1, 1e11, { seed: 1 }];
  const [run, share] = [new engine.PageRun(...settings), new engine.PageShare(...settings, 0, 1)];
  const tallies = Array.from({ length: 300 }, () => share.advance(0) || share.tally());
  const { history, summary } = tallies.map((tally) => run.record(0, tally)).at(-1);
  assert.ok(history.length > 20 && history.length < 45, `${history.length} samples`);
  assert.ok(history.every(({ rolls }, index) => index === 0 || rolls > history[index - 1].rolls));
  assert.equal(history.at(-1).rolls, summary.rolls);
  assert.deepEqual(run.record(0, tallies[2]).history, history.slice(0, 3));
});

test("changes come largest first, with the margin of a difference", () => {
  const shares = (first, errors) => ({ probabilities: [0.1, first, ...Array(38).fill(0)], errors });
  const [now, before] = [shares(0.2, Array(40).fill(0.03)), shares(0.7, Array(40).fill(0.04))];
  const [{ square, change, margin }] = engine.page_changes(now, before);
  assert.deepEqual([square, change.toFixed(9), margin.toFixed(9)], [1, "-0.500000000", "0.098000000"]);
  assert.equal(engine.page_changes(now, shares(0.7, null))[0].margin, null);
  assert.throws(() => engine.page_changes(now, shares(0.7, [1])), { code: "invalid_input" });
});
