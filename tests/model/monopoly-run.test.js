import { chooseView } from "../../www/monopoly/core/state.js";
import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { applyPreset, changeRules, type } from "../../www/monopoly/core/form.js";
import { PRESET_NAMES, presetNumbers, presetRules, presetWith } from "../../www/monopoly/core/presets.js";
import { EXAMPLE } from "../../www/monopoly/core/settings.js";
import {
  caveats,
  describeChanges,
  describeConvergence,
  orderFindings,
} from "../../www/monopoly/questions/landing/findings.js";
import { togglePin } from "../../www/monopoly/questions/landing/question.js";
import { startRun } from "../../www/monopoly/questions/landing/runner.js";
import { tableFigures } from "../../www/monopoly/questions/landing/table.js";
import { describeArrivals, describeProgress, describeResult } from "../../www/monopoly/questions/landing/wording.js";
import { exact_odds, simulate } from "../../www/pkg/monopoly.js";
import { BARE_RING, monopolyTab } from "./monopoly.js";
import { fixture, said, until } from "./support.js";

const SHARED_RUN = { faces: 6, games: 100_003, turns: 301, options: { seed: 12 } };

/** A tab whose run is too long to start by itself, so that it has no result and no workers. */
const idleTab = (cores) => monopolyTab("faces=6&games=1000000&turns=1000", cores);

async function tabAfter(faces, games, turns, options) {
  const tab = idleTab();
  await tab.run({ faces, games, turns, options: { seed: 1, ...options } });
  return tab;
}

const stateAfter = async (...run) => (await tabAfter(...run)).landing();

function assertResultOf(tab, { faces, games, turns, options }) {
  assert.deepEqual(tab.json().simulation, simulate(faces, games, turns, options));
}

const headlineOf = (state) =>
  [...orderFindings(state), ...caveats(state)].flatMap(({ title, text }) => [title, text]).join(" ");

for (const cores of [1, 2, 5]) {
  test(`a run on ${cores} of the machine's cores equals simulate`, async () => {
    const tab = idleTab(cores);
    await tab.run(SHARED_RUN);
    assert.equal(tab.pool.workers.size, cores);
    assertResultOf(tab, SHARED_RUN);
  });
}

for (const [games, turns] of [
  [1e8, 1000],
  [1, 1e11],
]) {
  test(`stopping ${games} games of ${turns} turns keeps the counts, marked as partial`, async () => {
    const tab = idleTab();
    tab.start({ faces: 6, games, turns, options: {} });
    await until(() => tab.landing().result);
    assert.match(describeProgress(tab.landing()).text, /%, about .* left\./);
    tab.stop();
    assert.match(describeProgress(tab.landing()).text, /^Stopped/);
    assert.match(headlineOf(tab.landing()), /Partial\./);
    assert.equal(tab.pool.workers.size, 0);
    assert.match(tab.downloads().fileName, /-partial$/);
    const { partial, turns_played, simulation } = tab.json();
    assert.ok(partial && turns_played > 0 && simulation.total > turns_played);
  });
}

test("a new run replaces a live one cleanly", async () => {
  const tab = idleTab();
  tab.start({ ...SHARED_RUN, games: 1e8 });
  await until(() => tab.landing().result);
  await tab.run(EXAMPLE);
  assertResultOf(tab, EXAMPLE);
});

test("a crashed worker is replaced, and one that crashes again is reported", async () => {
  const tab = idleTab();
  tab.pool.crashesToCome = 1;
  await tab.run(SHARED_RUN);
  assert.match(describeProgress(tab.landing()).text, /^Done.*Replaced 1 crashed worker\./);
  assertResultOf(tab, SHARED_RUN);

  tab.pool.crashesToCome = 100;
  await tab.run(SHARED_RUN);
  assert.match(said(tab.state), /The run failed.*out of memory/);
  assert.deepEqual([tab.landing().isRunning, tab.pool.workers.size], [false, 0]);

  tab.pool.crashesToCome = 0;
  await tab.run(EXAMPLE);
  assert.equal(said(tab.state), "");
});

test("the headline has words for each kind of result", async () => {
  for (const [run, words] of [
    [[6, 100_000, 300], /Why not 102400\?.*300 turns tend to the order 102419.*square 33 draws no card/],
    [[6, 10_000, 300, { seed: 8 }], /^(?!.*Why not).*Short games\..*by luck/],
    [[6, 330_000, 100], /^Settled, but only for games this short/],
    [[6, 10_000, 30, { rules: "official" }], /long run's order is Jail, Illinois Avenue, GO/],
    [[4, 20, 300], /^A close call\..*About .* throws should settle it/],
    [[4, 100_000, 300], /^Settled\./],
    [[6, 1, 1e6], /^No verdict\..*8 games and 1,000 visits.*Few shuffles\./],
    [[1, 1000, 1, { unit: "turn", decks: "independent" }], /^A tie\./],
    [[6, 1000, 300, BARE_RING], /^(?!.*order is).*the likeliest squares are tied/],
    [[2, 330_000, 300], /The order of the cards matters\..*not a fault/],
  ]) {
    assert.match(headlineOf(await stateAfter(...run)), words);
  }
});

test("the example needs no caveat, and a detail shows only beside the errors", async () => {
  const tab = idleTab();
  await tab.run(EXAMPLE);
  const { summary, exact, longRun, verdict } = tab.landing().result;
  assert.deepEqual([summary.modal, exact.modal, verdict.kind], [longRun.modal, longRun.modal, "settled"]);
  assert.doesNotMatch(tab.markup(), /class="note/);
  tab.update(chooseView, "convergence");
  assert.match(tab.markup(), /Settled\./);

  tab.update(chooseView, "bars");
  await tab.run({ ...EXAMPLE, turns: 300 });
  assert.match(tab.markup(), /A close call.*Short games/s);
});

test("rare squares that a short run never visits are not counted as misses", async () => {
  const { result } = await stateAfter(6, 1000, 1, { decks: "independent" });
  assert.match(describeConvergence(result), /3[4-8] of 38 intervals cover/);
});

test("a pinned result is compared with the next, if they count the same thing", async () => {
  const { result: pinned } = await stateAfter(6, 10_000, 300);
  const state = { ...(await stateAfter(4, 10_000, 300)), pinned };
  assert.match(describeChanges(state, pinned), /^Largest changes, in percentage points: .* \+0\.\d{3} ± 0\.\d{3} and /);
  assert.equal(
    tableFigures(state).change[10],
    state.result.summary.probabilities[10] - pinned.summary.probabilities[10],
  );
  assert.match(describeChanges(await stateAfter(6, 10, 10, { unit: "turn" }), pinned), /measure different things/);
});

test("a preset is known by what it sets, and other rules are named in the page's words", async () => {
  for (const name of PRESET_NAMES) {
    const [{ faces }, options] = [presetNumbers(name), presetRules(name, "uk_classic")];
    assert.equal(presetWith(options, faces), name);
    assert.equal(presetWith({ ...options, unit: "turn" }, faces), undefined);
  }
  const { result } = await stateAfter(6, 10, 10, { jail: "wait", three_doubles: false });
  assert.match(describeResult(result), / · staying in jail, jail ends the turn and doubles never jail · /);
});

test("Project Euler's presets settle on its two answers", async () => {
  for (const [name, modal] of [
    ["euler6", "102400"],
    ["euler4", "101524"],
  ]) {
    const tab = idleTab();
    tab.update(applyPreset, name);
    await tab.counted();
    const { result } = tab.landing();
    assert.deepEqual([result.summary.modal, result.verdict.kind], [modal, "settled"]);
  }
});

test("new rules at a large size stop the old run, drop its result, and wait", async () => {
  const tab = idleTab();
  tab.start({ ...SHARED_RUN, games: 1e8 });
  await until(() => tab.landing().result);
  tab.update(type, { faces: "4", turns: "10" });
  tab.update(changeRules, { three_doubles: false });
  assert.deepEqual([tab.landing().result, tab.state.run.settings.faces, tab.pool.workers.size], [null, 4, 0]);
  assert.match(tab.markup(), /a long run, of 1 billion turns/);
});

test("a square's details give its causes, and landing beside resting", async () => {
  const state = await stateAfter(6, 10, 10);
  assert.match(describeArrivals(state, 10), /42% by Go to Jail, 36% by the dice, 7\.8% by Community Chest/);
  assert.match(describeArrivals(state, 30), /^2\.63% of throws land here, and 0\.00% stay\.$/);
});

test("a pinned run is in the CSV and the JSON", async () => {
  const tab = await tabAfter(4, 10, 10);
  tab.update(togglePin);
  await tab.run({ faces: 6, games: 10, turns: 10, options: {} });
  const { pinned } = tab.landing();
  assert.deepEqual(tab.json().pinned.simulation, pinned.summary);
  const { counts, probabilities } = pinned.summary;
  assert.ok(tab.csv().includes(`,"faces=6",${counts[0]},${probabilities[0]},,"faces=4",`));
});

test("a long pin waits for Run under its own name, and if it is stopped every figure of it says so", async () => {
  const tab = monopolyTab("faces=6&games=10&turns=10&seed=1&pin.faces=4&pin.games=100000000&pin.turns=1000&pin.seed=2");
  await tab.counted();
  assert.match(tab.markup(), /The pinned run is a long one, of 100 billion turns.*Throws end most often/s);
  tab.update(startRun);
  await until(() => tab.landing().pinned);
  tab.stop();
  assert.match(describeProgress(tab.landing()).text, /^Pinned: Stopped/);
  const [{ partial, pinned_partial, pinned_seed }] = tab.downloads().rows();
  assert.deepEqual([partial, pinned_partial, pinned_seed], [false, true, 2]);
});

test("the JSON file keeps every field of version 1", async () => {
  const kept = JSON.parse(fixture("monopoly-file-v1.json"));
  const written = (await tabAfter(kept.faces, kept.games, kept.turns, kept.options)).json();
  assert.deepEqual(written, { ...written, ...kept, options: { ...written.options, ...kept.options } });
});

test("the CSV has a row a square, with the figures in full", async () => {
  const tab = await tabAfter(6, 10_000, 300);
  const [headings, ...rows] = tab.cells();
  const column = (heading) => rows.map((row) => row[headings.indexOf(heading)]);
  const { counts, errors } = simulate(6, 10_000, 300, { seed: 1 });
  assert.equal(tab.downloads().fileName, "monopoly-d6-10000x300-seed1-euler");
  assert.deepEqual(rows[24].slice(0, 5), [24, "E3", "Illinois Avenue", "Trafalgar Square", "red"]);
  assert.deepEqual([column("visits"), column("standard_error")], [counts, errors]);
  assert.deepEqual(column("exact"), exact_odds(6, { turns: 300 }).probabilities);
  assert.deepEqual(column("long_run"), exact_odds(6).probabilities);
});
