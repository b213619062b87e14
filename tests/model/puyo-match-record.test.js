// Which matches count in your record, and what is said to have decided them.
import "./dom.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { page_match_story, play_match } from "../../www/pkg/puyo.js";
import { readProgress } from "../../www/puyo/core/progress.js";
import { restoreBackup, writeBackup } from "../../www/puyo/exchange/backup.js";
import { useProfile } from "./browser.js";
import { caughtUp, matchBetween, matchTab, playAs, put, skipTurningPoints, stackUp } from "./match.js";
import { fixture } from "./support.js";

const START = "#puyo=1.1&task=match&opponent=1&pattern=43";

skipTurningPoints();

let profile;
beforeEach(() => {
  profile = useProfile();
});

const recordOf = ({ state }) => readProgress(state).matches;

test("a win and a loss each count once, and the next level is offered", async () => {
  const page = await profile.open(START);
  await playAs(page.puyo, 4, () => page.puyo.state.doc.played === 5);
  // Looking back or undoing, and then making the same moves again, is no help.
  page.puyo.press("Ctrl+Z", ",", ",");
  await playAs(page.puyo, 4);
  const { puyo } = await page.reload();
  puyo.press(",", "C", "C");
  await playAs(puyo, 4);
  assert.deepEqual(recordOf(puyo), { 1: { wins: 1, losses: 0 } });
  assert.match(puyo.markup("details"), /is counted in your record/);
  // Another ending is not counted, and Undo returns to the one that was.
  puyo.press(",", ",");
  await put(puyo, 6, "down");
  assert.match(puyo.markup("details"), /does not count/);
  puyo.press("Ctrl+Z");
  assert.match(puyo.markup("details"), /is counted in your record/);
  puyo.press("N");
  assert.deepEqual([puyo.state.doc.level, puyo.state.doc.own], [2, ""]);
  await stackUp(puyo);
  assert.match(puyo.record("match"), /Level 1.*1 win, 0 losses.*Level 2.*0 wins, 1 loss/s);
});

const HELPS = {
  "the coach": [({ puyo }) => puyo.press("C", "C"), /asked the coach/],
  "another move after a take-back": [({ puyo }) => puyo.press(","), /changed a move/],
  "an undo": [({ puyo }) => puyo.press("Ctrl+Z"), /changed a move/],
  "an undo and a reload": [(page) => page.puyo.press("Ctrl+Z") ?? page.reload(), /changed a move/],
  "starting the same pairs afresh": [(page) => page.follow(START), /differently before/],
  "the coach in a second tab": [
    async (page) => (await profile.open(page.puyo.url())).puyo.press("C", "C"),
    /differently before/,
  ],
  "a look ahead in a second tab": [
    async (page) => put((await profile.open(page.puyo.url())).puyo, 5),
    /differently before/,
  ],
};
for (const [name, [help, why]] of Object.entries(HELPS)) {
  test(`a match does not count after ${name}, and says so`, async () => {
    const page = await profile.open(START);
    for (const column of [1, 6]) await put(page.puyo, column);
    await help(page);
    await playAs(page.puyo, 4);
    assert.deepEqual([recordOf(page.puyo), /You win/.test(page.puyo.result())], [{}, true]);
    assert.match(page.puyo.markup("details"), why);
    page.puyo.press("N");
    assert.equal(page.puyo.state.doc.level, 1);
  });
}

test("a match that somebody else began does not count, but the same pairs from the start do", async () => {
  const friend = matchTab();
  await put(friend, 1);
  const [moves, start] = ["moves", "start"].map((scope) => friend.share(scope));
  for (const [url, record] of [
    [moves, {}],
    [start, { 1: { wins: 1, losses: 0 } }],
  ]) {
    const { puyo } = await useProfile().open(url);
    await playAs(puyo, 4);
    assert.deepEqual(recordOf(puyo), record);
  }
});

test("a slowed opponent does not count", async () => {
  const tab = matchTab({ pace: "4" });
  await playAs(tab, 4);
  assert.deepEqual([recordOf(tab), /slowed/.test(tab.markup("details"))], [{}, true]);
});

test("a version 2 record opens whole, and a file never lowers a count", async () => {
  const file = fixture("drafts-file-v1-with-progress-v2.json");
  const { version: _, ...progress } = JSON.parse(file).progress;
  const stored = await useProfile({ "chainlab.puyo.progress": JSON.stringify(JSON.parse(file).progress) }).open();
  assert.deepEqual(readProgress(stored.puyo.state), { ...progress, games: [], advised: [] });
  stored.puyo.choose("match");
  await caughtUp(stored.puyo);
  assert.equal(stored.puyo.state.doc.level, 3);

  const { puyo } = await useProfile().open(START);
  await playAs(puyo, 4);
  restoreBackup(puyo, writeBackup(puyo));
  restoreBackup(puyo, file);
  assert.deepEqual(recordOf(puyo), { 1: { wins: 1, losses: 2 }, 2: { wins: 3, losses: 1 } });
});

test("what is said to have decided a match agrees with its end and its scores", () => {
  const kinds = new Set();
  for (let pattern = 1; pattern <= 60; pattern++) {
    const match = matchBetween([1 + (pattern % 4), 1 + (Math.floor(pattern / 4) % 4)], pattern);
    const [{ outcome, sides }, { cause, course }] = [play_match(match), page_match_story(match)];
    const [winner, loser] = outcome === "first_wins" ? sides : sides.toReversed();
    const fallen = loser.rows.join("").split("O").length - 1;
    const [made, answered] = [winner, loser].map(({ score }) => Math.floor(score / 70));
    assert.equal(course.length, sides[0].placed + 1);
    assert.equal(cause === null, outcome === "draw");
    kinds.add(cause?.kind);
    const what = `pattern ${pattern}: ${JSON.stringify(cause)}`;
    if (cause?.kind === "stacked") assert.ok(cause.nuisance === fallen && fallen < 12, what);
    if (cause?.kind === "worn_down")
      assert.ok(cause.hits >= 3 && cause.nuisance >= fallen && cause.nuisance <= made, what);
    if (!cause?.winner_chains) continue;
    assert.ok(cause.winner_nuisance <= made && cause.loser_nuisance <= answered, what);
    assert.ok(2 * (cause.winner_nuisance - cause.loser_nuisance) >= fallen, what);
    assert.equal(cause.loser_nuisance === 0, cause.kind === "unanswered", what);
  }
  for (const kind of ["unanswered", "countered", "outgunned", "worn_down"]) assert.ok(kinds.has(kind), kind);
});
