import "./dom.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { generate_puzzle, solve_puzzle } from "../../www/pkg/puyo.js";
import { DAY_MILLISECONDS } from "../../www/puyo/core/progress.js";
import { sceneOf } from "../../www/puyo/core/scene.js";
import { readUrl } from "../../www/puyo/exchange/url.js";
import { chooseBrush } from "../../www/puyo/input/brush.js";
import { openTheme } from "../../www/puyo/tasks/puzzle/choosing.js";
import { dailyData } from "../../www/puyo/tasks/puzzle/daily.js";
import { chooseLevel } from "../../www/puyo/tasks/puzzle/stream/next.js";
import { attemptOf } from "../../www/puyo/tasks/puzzle/stream/tries.js";
import { useProfile } from "./browser.js";
import { cellAt, OPEN_STAIRS, pairs, puyoTab, tabOn } from "./puyo.js";
import { miss, playEach, positionOf, progressOf, puzzlesIn, solve } from "./puzzles.js";
import { createPool, said, until } from "./support.js";
import { drawn } from "./views.js";

const MONDAY = Date.parse("2027-01-04") / DAY_MILLISECONDS;

let profile;
beforeEach(() => {
  profile = useProfile();
});

const stairs = (more) =>
  puyoTab(".GB... .RGB.. .RGB.. .RGB..", {
    queue: pairs("PP RY"),
    goal: { kind: "chain", n: 3, at_least: true },
    level: "3",
    ...more,
  });

test("the level rises after three solved at first try, falls after two missed, and can be chosen", async () => {
  const { puyo } = await puzzlesIn(profile);
  const levelAfter = (...ways) => playEach(puyo, ...ways) ?? puyo.state.doc.level;
  const secondTry = (tab) => miss(tab) ?? solve(tab);
  const skip = () => {};
  assert.equal(levelAfter(miss, miss, solve, solve), 1);
  assert.equal(levelAfter(skip, solve), 2);
  assert.equal(levelAfter(solve, solve, secondTry, solve), 2);
  assert.equal(levelAfter(secondTry, miss), 1);
  puyo.update(chooseLevel, 10);
  assert.deepEqual([levelAfter(solve, solve, solve), puyo.state.doc.queue.length], [10, 5]);
  const { solved, missed, days } = progressOf(puyo);
  assert.deepEqual([solved, missed, days.length], [11, 5, 1]);
  assert.deepEqual(
    puyo.drafts.list().filter(({ content }) => readUrl(content).goal),
    [],
  );
});

test("a puzzle counts once, whatever is undone, reloaded or played again in another browser tab", async () => {
  const tab = await puzzlesIn(profile);
  const url = tab.puyo.url();
  miss(tab.puyo);
  tab.puyo.press("Ctrl+Z");
  miss((await tab.reload()).puyo);
  for (const { puyo } of [tab, await profile.open(url)]) solve(puyo);
  const { solved, missed, run } = progressOf(tab.puyo);
  assert.deepEqual([solved, missed, run], [1, 1, -1]);
});

test("each try and each hint counts once: the same miss again is a try, and a reload or a redo is not", async () => {
  const tab = await puzzlesIn(profile);
  tab.puyo.open(dailyData(MONDAY + 3));
  for (const _ of [1, 2, 3]) miss(tab.puyo);
  tab.puyo.press("Ctrl+Z", "Ctrl+Y", "H");
  const { puyo } = await tab.reload();
  assert.ok(sceneOf(puyo.state).starting.length > 0);
  puyo.open(dailyData(MONDAY + 3));
  puyo.press("H");
  puyo.follow(solve_puzzle(positionOf(puyo)).solutions[0].slice(0, 2));
  puyo.press("H", "H", "ArrowDown");
  assert.deepEqual(attemptOf(puyo.state), { misses: 3, hints: 2, isSolved: true });
});

test("a puzzle that is solved with a hint ends a run of either kind", async () => {
  const { puyo } = await puzzlesIn(profile);
  const hinted = (tab) => tab.press("H") ?? solve(tab);
  playEach(puyo, solve, solve, hinted, solve, solve);
  assert.deepEqual([progressOf(puyo).level, progressOf(puyo).run], [1, 2]);
  playEach(puyo, solve, miss, hinted, miss);
  assert.equal(progressOf(puyo).level, 2);
});

test("after midnight, one press of Daily opens the new day's puzzle", ({ mock }) => {
  let day = MONDAY;
  mock.method(Date, "now", () => (day + 0.5) * DAY_MILLISECONDS + 60_000 * new Date(0).getTimezoneOffset());
  const tab = tabOn(dailyData(MONDAY));
  const daily = drawn(tab.state.loaded.stream.view(tab).toolbar).querySelector("[aria-pressed=true]");
  day++;
  daily.click();
  assert.equal(tab.state.doc.daily, "2027-01-05");
});

test("a URL with somebody's moves counts for nothing until it is played", async () => {
  const sender = stairs();
  solve(sender);
  const { puyo } = await useProfile().open(sender.share("moves"));
  assert.deepEqual([puyo.state.doc.played, progressOf(puyo).solved], [0, 0]);
});

test("the next puzzle is composed in a worker beforehand, and keeps to the chosen theme", async () => {
  const [pool, composed] = [createPool(), []];
  const run = async (...job) => composed[composed.push(await pool.run(...job)) - 1];
  const tab = puyoTab("", {}, { ...pool, run });
  tab.update(openTheme, "all_clear");
  await until(() => composed.length === 1);
  await new Promise(setImmediate);
  tab.hold("N");
  assert.deepEqual([tab.state.doc.rows, tab.state.doc.goal.clear], [composed[0].rows, "any"]);
  await until(() => composed.length === 2);
});

test("hints show where the chain starts and then each move, and only a move is a miss", () => {
  const tab = stairs({ queue: pairs("BB RY") });
  tab.press("H");
  assert.deepEqual(sceneOf(tab.state).starting, [cellAt(2, 3), cellAt(2, 2), cellAt(2, 1)]);
  assert.equal(progressOf(tab).missed, 0);
  tab.place("6 up");
  tab.press("H");
  assert.deepEqual([tab.state.doc.played, tab.answer()], [1, "The pair is in place: drop it."]);
  tab.press("R");
  tab.place("5 up");
  tab.press("H");
  assert.deepEqual([tab.state.doc.played, tab.answer()], [0, "The pair is in place: drop it."]);
  assert.match(said(tab.state), /Move 1 was wrong/);
  tab.press("ArrowDown");
  tab.settle();
  tab.press("H", "ArrowDown");
  assert.deepEqual([tab.outcome(), progressOf(tab).missed, progressOf(tab).solved], ["Solved!", 1, 1]);
  tab.press("[", "[", "[", "[", "[");
  assert.equal(Math.max(...sceneOf(tab.state).fates), 3);

  const hopeless = stairs({ queue: pairs("PP") });
  hopeless.press("H");
  assert.match(said(hopeless.state), /no hint/);
});

test("a missed puzzle returns once, three days later, mirrored and recolored", async ({ mock }) => {
  let day = MONDAY;
  mock.method(Date, "now", () => (day + 0.5) * DAY_MILLISECONDS);
  const { puyo } = await puzzlesIn(profile);
  puyo.update(chooseLevel, 6);
  const missed = positionOf(puyo).rows;
  playEach(puyo, miss);
  const returnsAfter = (days) => {
    day += days;
    puyo.press("N");
    return /You missed this one before/.test(puyo.answer());
  };
  assert.deepEqual([returnsAfter(2), returnsAfter(1)], [false, true]);
  const [before, after] = [missed.map((row) => [...row].reverse().join("")), positionOf(puyo).rows].map(String);
  assert.equal(after.replace(/[RGBYP]/g, "x"), before.replace(/[RGBYP]/g, "x"));
  assert.ok([...before].every((letter, cell) => !"RGBYP".includes(letter) || letter !== after[cell]));
  assert.equal(solve_puzzle(positionOf(puyo)).solutions.length, 1);
  solve(puyo);
  assert.deepEqual([returnsAfter(9), returnsAfter(9)], [false, false]);
});

test("the daily puzzle follows from the date, gets harder through the week, and leaves the level alone", () => {
  const week = Array.from({ length: 7 }, (_, day) => tabOn(dailyData(MONDAY + day)));
  assert.deepEqual(
    week.map(({ state }) => state.doc.level),
    [2, 3, 4, 5, 6, 7, 8],
  );
  const [monday] = week;
  assert.match(monday.answer(), /daily puzzle of Jan 4, 2027/);
  assert.deepEqual(monday.state.doc.rows, generate_puzzle(2, { theme: "dig", seed: MONDAY }).position.rows);
  monday.update(chooseLevel, 2);
  monday.open(dailyData(MONDAY));
  solve(monday);
  assert.deepEqual([progressOf(monday).solved, progressOf(monday).run], [1, 0]);
  const { doc } = tabOn(readUrl(monday.share())).state;
  assert.deepEqual([doc.daily, doc.root.size], ["2027-01-04", 0]);
});

test("a level, a theme or a date that makes no sense is passed over", () => {
  for (const level of ["0", "11", "2.5", "x"]) assert.equal(stairs({ level }).state.doc.task, "puzzle");
  const { doc } = stairs({ theme: "gone", daily: "2027-13-45" }).state;
  assert.deepEqual([doc.task, doc.theme, doc.daily], ["stream", undefined, undefined]);
});

test("an exercise answers each guess, gives hints in steps, and has a next", () => {
  const tab = puyoTab(OPEN_STAIRS, { find: "5" });
  const guess = (letter, column) => tab.update(chooseBrush, letter) ?? tab.drag([[column, 9]]) ?? tab.outcome();
  assert.deepEqual([guess("P", 1), guess("P", 1), guess("P", 1)], Array(3).fill("Try another"));
  assert.match(
    tab.answer(),
    /^The last move popped nothing\. The goal needs 5 links\. The marked purple touches no other/,
  );
  assert.equal(guess("R", 6), "Try another");
  assert.match(tab.answer(), /^The last move fired 1 link\. The goal needs 5 links\./);
  assert.deepEqual([tab.shown().match(/[a-z]/), sceneOf(tab.state).stalled], [null, []]);
  const hint = () => tab.press("H") ?? sceneOf(tab.state);
  const [first, second] = [hint(), hint()];
  assert.deepEqual([first.starting.length, first.marks], [3, undefined]);
  assert.deepEqual(second.marks, [{ cell: cellAt(1, 1), letter: "R" }]);
  assert.equal(guess("R", 1), "Found it!");
  assert.deepEqual([progressOf(tab).solved, progressOf(tab).missed], [1, 1]);
  tab.press("N");
  assert.deepEqual([tab.state.doc.links, tab.outcome(), tab.field() === OPEN_STAIRS], [5, undefined, false]);
});

test("a tail or a head starts at level 3, and leaves a lower level as it is", async () => {
  const { puyo } = await puzzlesIn(profile);
  for (const theme of ["tail", "head"]) {
    puyo.update(openTheme, theme);
    playEach(puyo, solve, solve, solve);
    const { doc } = tabOn(readUrl(puyo.url())).state;
    assert.deepEqual([doc.theme, doc.level, doc.queue.length, progressOf(puyo).level], [theme, 3, 2, 1]);
    assert.match(puyo.result(), /Level 3 3 4/);
  }
});
