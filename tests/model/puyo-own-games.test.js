// Which games in Practise count as the player's own, their history, and the daily game.
import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { openDailyGame } from "../../www/puyo/core/daily.js";
import { withGames } from "../../www/puyo/core/own-games.js";
import { DAY_MILLISECONDS, today } from "../../www/puyo/core/progress.js";
import { restoreBackup } from "../../www/puyo/exchange/backup.js";
import { readUrl } from "../../www/puyo/exchange/url.js";
import { adviceOf } from "../../www/puyo/tasks/practise/coach.js";
import { isReviewing, toggleReview } from "../../www/puyo/tasks/practise/review.js";
import { useProfile } from "./browser.js";
import { gameTab, OPEN_STAIRS, pairs, puyoTab, tabOn } from "./puyo.js";
import { progressOf } from "./puzzles.js";
import { assertRefused, fixture, until } from "./support.js";
import { winningLine } from "./tally.js";
import { drawn } from "./views.js";

const FILE = fixture("drafts-file-v1-with-progress-v3.json");
const LINE = winningLine(26);
const GAME = "#puyo=1.1&task=practise&pattern=26";

const chainsOf = (tab) => progressOf(tab).games.map(({ chains }) => chains);

async function ask(tab) {
  tab.press("C");
  await until(() => adviceOf(tab.state));
}

async function review(tab) {
  tab.update(toggleReview);
  await until(() => !isReviewing(tab.state));
}

test("a game is listed once with its longest chain, however it is undone, reloaded or played again", async () => {
  const profile = useProfile();
  const tab = await profile.open(GAME);
  tab.puyo.follow(LINE);
  tab.puyo.press("Ctrl+Z", "Ctrl+Y", "R");
  (await tab.reload()).puyo.follow(LINE);
  (await profile.open(GAME)).puyo.follow(LINE);
  assert.deepEqual(progressOf(tab.puyo).games, [{ day: today(), deal: "26", chains: 5 }]);
});

test("advice spoils those pairs in every browser tab and every new deal of them, and the page says so", async () => {
  const profile = useProfile();
  const [{ puyo }, other] = [await profile.open(GAME), await profile.open(GAME)];
  assert.doesNotMatch(puyo.markup("details"), /not count/);
  await ask(other.puyo);
  for (const tab of [puyo, (await profile.open(GAME)).puyo]) {
    assert.match(tab.markup("details"), /You have seen advice on these pairs/);
    tab.follow(LINE.slice(0, 1));
    assert.match(tab.result(), /Not counted/);
    tab.follow(LINE.slice(1));
    assert.match(tab.result(), /It does not count in your record/);
  }
  assert.deepEqual([chainsOf(puyo), progressOf(puyo).bests], [[], {}]);
  puyo.press("N");
  assert.doesNotMatch(puyo.markup("details"), /not count/);
});

test("a review is advice only if it finds a mistake, and takes back nothing that was earned", async () => {
  const tab = await useProfile().open(GAME);
  tab.puyo.follow(LINE);
  await review(tab.puyo);
  assert.deepEqual(progressOf(tab.puyo).advised, []);
  await ask(tab.puyo);
  for (const { puyo } of [tab, await tab.reload()]) assert.doesNotMatch(puyo.result(), /does not count/);
  assert.deepEqual(chainsOf(tab.puyo), [5]);

  const careless = gameTab();
  careless.dropIn(...Array(6).fill(3), ...Array(6).fill(3));
  await review(careless);
  assert.deepEqual(progressOf(careless).advised, ["26", "43"]);
});

test("a game on a painted field is not listed, and says why once it fires", () => {
  useProfile();
  const tab = puyoTab(OPEN_STAIRS, { queue: pairs("RG BY"), aim: "8" });
  tab.place("1 up");
  assert.deepEqual([chainsOf(tab), /Only a game on an empty field/.test(tab.markup("details"))], [[], true]);
});

test("the history keeps the latest 100 games", () => {
  const games = Array.from({ length: 130 }, (_, day) => ({ day, deal: "1", chains: 2 }));
  assert.deepEqual(withGames(games.slice(60), games.slice(0, 70)), games.slice(30));
});

test("a version 3 record opens whole, merges with the games that are there, and is drawn", async () => {
  const { version: _, ...progress } = JSON.parse(FILE).progress;
  const stored = await useProfile({ "chainlab.puyo.progress": JSON.stringify(JSON.parse(FILE).progress) }).open();
  assert.deepEqual(progressOf(stored.puyo), progress);

  const { puyo } = await useProfile().open(GAME);
  puyo.follow(LINE);
  for (const _ of [1, 2]) restoreBackup(puyo, FILE);
  assert.deepEqual([chainsOf(puyo), progressOf(puyo).advised], [[4, 7, 5], progress.advised]);
  const record = drawn(puyo.state.loaded.practise.view(puyo).overview);
  assert.equal(record.querySelectorAll(".puyo-trend circle").length, 3);
  assert.match(record.textContent, /Longest: 7 links\. Average of the last 3: 5\.3/);
  for (const damage of ['"chains": 700', '"chains": 7, "day": 9e15'])
    assertRefused(() => restoreBackup(puyo, FILE.replace('"chains": 7', damage)), /damaged/);
});

test("the daily game has the same pairs for everyone, others the next day, and goes on where it was left", async ({
  mock,
}) => {
  let day = Date.parse("2027-01-04") / DAY_MILLISECONDS;
  mock.method(Date, "now", () => (day + 0.5) * DAY_MILLISECONDS + 60_000 * new Date(0).getTimezoneOffset());
  const [one, other] = [(await useProfile().open()).puyo, (await useProfile().open()).puyo];
  for (const tab of [one, other]) tab.update(openDailyGame);
  // Results are compared across releases, so a date's pairs must never change.
  assert.deepEqual([one.state.doc.deal, other.state.doc.deal], Array(2).fill({ pattern: 36219 }));
  assert.match(other.result(), /daily game of Jan 4, 2027/);

  other.follow(winningLine(other.state.doc.deal.pattern));
  const url = other.url();
  other.choose("learn");
  other.update(openDailyGame);
  assert.equal(other.url(), url);
  assert.match(other.markup("details"), /Your longest chain: \d links.*Share result/s);
  assert.equal(tabOn(readUrl(other.share("start"))).state.doc.daily, "2027-01-04");
  assert.equal(gameTab({ daily: "2027-01-04" }).state.doc.daily, undefined);
  day++;
  other.update(openDailyGame);
  assert.deepEqual([other.state.doc.daily, other.state.doc.played], ["2027-01-05", 0]);
  other.press("N");
  assert.equal(other.state.doc.daily, undefined);
});
