// Playing a match: its two clocks, what it says, and how it is kept.
import { readingsOf } from "../../www/puyo/core/analysis.js";
import { sceneOfSide } from "../../www/puyo/tasks/match/film.js";
import { textOf } from "./puyo.js";
import "./dom.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { page_match_moment, play_match } from "../../www/pkg/puyo.js";
import { countPuyo } from "../../www/puyo/core/rows.js";
import { sceneOf } from "../../www/puyo/core/scene.js";
import { steer } from "../../www/puyo/core/steering.js";
import { openText, readUrl } from "../../www/puyo/exchange/url.js";
import { adviceOf } from "../../www/puyo/tasks/match/coach.js";
import { film, isRunning, shownMoment } from "../../www/puyo/tasks/match/film.js";
import { matchOf } from "../../www/puyo/tasks/match/line.js";
import { endTick, goToMove } from "../../www/puyo/tasks/match/play.js";
import { search } from "../../www/puyo/tasks/match/review.js";
import { useProfile } from "./browser.js";
import {
  caughtUp,
  matchBetween,
  matchTab,
  playAs,
  put,
  skipTurningPoints,
  stackUp,
  stateOf,
  thought,
} from "./match.js";
import { tabOn } from "./puyo.js";
import { assertRefused, fixture, until } from "./support.js";
import { drawn } from "./views.js";

let profile;
beforeEach(() => {
  profile = useProfile();
});

const nuisanceIn = (rows) => rows.join("").split("O").length - 1;
const isUnderAttack = (tab) => () => shownMoment(tab.state).coming?.pairs > 2;

test("a match on the page is the very match that the package plays", async () => {
  const tab = matchTab({ opponent: "3" });
  await playAs(tab, 4);
  assert.deepEqual(stateOf(tab), play_match(matchBetween([4, 3], 43)));
});

test("the opponent moves only as far as the player's move allows, however long it is left to think", async () => {
  const tab = matchTab({ opponent: "2" });
  for (const column of [1, 2, 4]) await put(tab, column);
  assert.deepEqual([shownMoment(tab.state).tick, tab.state.doc.theirs.length <= 4], [6, true]);
  assert.ok(countPuyo(shownMoment(tab.state).sides[1].rows) <= 6);
});

test("pairs dropped faster than the opponent thinks are played in order, and a held key drops one", async () => {
  const tab = matchTab();
  for (const column of [1, 6, 2]) {
    tab.update(steer, { column });
    tab.press("ArrowDown");
  }
  assert.match(sceneOf(tab.state).rows.at(-1), /^P....G$/);
  await caughtUp(tab);
  assert.equal(tab.state.doc.own, "af");
  tab.hold("ArrowDown");
  await caughtUp(tab);
  assert.equal(tab.state.doc.own.length, 3);
});

test("nuisance falls after just as many pairs as the page said, and just as much", async () => {
  for (const pattern of ["1", "2", "3", "4"]) {
    const tab = matchTab({ opponent: "2", pattern });
    const quietly = async () => {
      const { rows } = stateOf(tab).sides[0];
      const before = tab.state.doc;
      const byHeight = [1, 2, 4, 5, 6].sort(
        (one, other) =>
          rows.findLastIndex((row) => row[other - 1] === ".") - rows.findLastIndex((row) => row[one - 1] === "."),
      );
      for (const column of byHeight) {
        await put(tab, column);
        if (stateOf(tab).sides[0].score === play_match(matchOf(before)).sides[0].score) return;
        tab.press("Ctrl+Z");
      }
    };
    while (!isUnderAttack(tab)()) await quietly();
    const [, total, pairs] = tab
      .result()
      .match(/(\d+) nuisance (?:start to )?falls? after (\d+) more pairs/)
      .map(Number);
    const had = nuisanceIn(stateOf(tab).sides[0].rows);
    for (let left = pairs; left > 0; left--) {
      assert.match(tab.result(), left > 1 ? new RegExp(`after ${left} more`) : /after this pair/);
      assert.equal(nuisanceIn(stateOf(tab).sides[0].rows), had);
      await quietly();
    }
    assert.equal(nuisanceIn(stateOf(tab).sides[0].rows), had + Math.min(total, 30));
  }
});

test("the countdown allows for a split as the pair is steered to one", async (context) => {
  skipTurningPoints(context.mock);
  const [, { link }] = JSON.parse(fixture("puyo-match-urls-v1.json"));
  const seen = new Set();
  for (const move of [18, 19, 20, 21]) {
    const tab = tabOn(readUrl(link.replace(/move=\d+/, `move=${move}`)));
    for (const [column, child] of [
      [1, "up"],
      [1, "right"],
      [3, "right"],
      [5, "right"],
    ]) {
      tab.update(goToMove, move);
      tab.update(steer, { column, child });
      const [said, before] = [tab.result(), stateOf(tab).sides[0]];
      await put(tab, column, child);
      const after = stateOf(tab).sides[0];
      if (after.score === before.score)
        assert.equal(nuisanceIn(after.rows) > nuisanceIn(before.rows), /after this pair/.test(said), said);
      seen.add(said.match(/after this pair. Placed like this|after this pair|more pairs/)?.[0]);
    }
  }
  assert.ok(seen.has("after this pair. Placed like this") && seen.has("more pairs"), [...seen].join());
});

test("an offset shows link by link, and the pair in hand waits for the chain", async () => {
  const tab = matchTab({ opponent: "2", pattern: "5" });
  await playAs(tab, 4, () => shownMoment(tab.state).sides[0].fired.offset > 5);
  tab.press(",", ".");
  const offsets = [];
  while (film.of(tab.state).frame) {
    const [own] = shownMoment(tab.state).sides;
    if (own.is_firing) assert.equal(sceneOf(tab.state).lanes, undefined);
    offsets.push(own.fired.offset);
    if (own.fired.offset > 0 && own.is_firing)
      assert.match(tab.markup("rail"), new RegExp(`offsets ${own.fired.offset} `));
    tab.update(endTick);
  }
  assert.ok(new Set(offsets).size >= 3, String(offsets));
});

test("a URL replays the moves that it holds, even if no level would make them", (context) => {
  skipTurningPoints(context.mock);
  for (const { link, outcome, tick, scores, shows } of JSON.parse(fixture("puyo-match-urls-v1.json"))) {
    const tab = tabOn(readUrl(link));
    const state = stateOf(tab);
    assert.deepEqual([state.outcome, state.tick, state.sides.map(({ score }) => score)], [outcome, tick, scores]);
    assert.equal(tab.url(), link);
    assert.ok(`${tab.result()} ${tab.answer()}`.includes(shows), `${tab.result()} ${tab.answer()}`);
  }
});

test("a URL that was cut short or changed is refused", async () => {
  const tab = matchTab({ opponent: "2" });
  await playAs(tab, 2, () => tab.state.doc.played === 12);
  const url = tab.url();
  const cut = Array.from({ length: url.length - url.indexOf("&theirs") }, (_, lost) => url.slice(0, -1 - lost));
  const changed = [
    url.replace(/theirs=./, "theirs="),
    url.replace("pattern=43", "pattern=44"),
    url.replace(/theirs=\w+-\d+/, "theirs=a-1"),
    `${url}&waits=A`,
  ];
  for (const text of [...cut, ...changed]) assertRefused(() => tab.update(openText, text), /damaged or was cut short/);
  assert.equal(tab.url(), url);
});

test("a look at a match leaves the other tasks' work as it was, and a lost one spoils no puzzle", async () => {
  const { puyo } = await profile.open("#puyo=1.1&task=practise&pattern=43");
  puyo.dropIn(1, 2);
  const game = puyo.url();
  puyo.choose("match");
  await playAs(puyo, 1, () => puyo.state.doc.played === 3);
  puyo.choose("practise");
  assert.equal(puyo.url(), game);
  puyo.choose("match");
  puyo.choose("puzzle");
  assert.equal(puyo.state.doc.task, "stream");
});

test("while a match waits, none of the opponent's puyo hang in the air", async () => {
  const { puyo } = await profile.open(
    "#puyo=1..t6ujD9yaL5w9p7y3u6Lay7Bap0v6q6DaLgujucN8u0zhu6J6q6t6z&task=match&theirs=giktixgvtqwiaakbhijecixqdnk-27&opponent=1&pattern=5319",
  );
  const { rows, motion } = sceneOfSide(puyo.state, 1);
  assert.deepEqual([readingsOf(rows), motion.popped.length >= 4], [undefined, true]);
});

test("a match outlasts a reload and a look at other tasks, and any moment opens in Build or Practise", async () => {
  const page = await profile.open("#puyo=1.1&task=match&opponent=2&pattern=43");
  await playAs(page.puyo, 3, () => page.puyo.state.doc.played === 8);
  const url = page.puyo.url();
  const { puyo } = await page.reload();
  puyo.choose("practise");
  assert.deepEqual([textOf(puyo.state.doc.rows), puyo.state.doc.deal.pattern > 0], ["", true]);
  puyo.choose("match");
  assert.equal(puyo.url(), url);

  puyo.press(",", ",");
  const { pairs } = matchOf(puyo.state.doc);
  const earlier = stateOf(puyo).sides[0].rows;
  [...drawn(puyo.state.loaded.match.view(puyo).details).querySelectorAll("button")]
    .find((button) => /Practise/.test(button.textContent))
    .click();
  assert.deepEqual([puyo.state.doc.rows, puyo.state.doc.queue.slice(0, 9)], [earlier, pairs.slice(6, 15)]);
  await page.go(-1);
  assert.match(puyo.markup("details"), /opened this match in another task/);
});

test("the coach's move comes with its reason, and following it plays that move", async () => {
  const tab = matchTab({ opponent: "2", pattern: "5" });
  await playAs(tab, 4, () => shownMoment(tab.state).sides[0].fired.offset > 5);
  tab.press(",", "C");
  await until(() => adviceOf(tab.state));
  const { column, child, incoming } = adviceOf(tab.state);
  assert.match(tab.answer(), new RegExp(`ffsets? .*(${incoming}|the one)|Builds on while|Lets the nuisance`));
  assert.equal(sceneOf(tab.state).marks.length, 2);
  tab.press("1");
  if (adviceOf(tab.state)) tab.press("1");
  const { moves } = matchOf(tab.state.doc);
  assert.deepEqual([moves[0].at(-1).column, moves[0].at(-1).child], [column, child]);
});

test("a lost match names a move from which following the coach really wins, and the lost one is kept", async () => {
  const { puyo } = await profile.open("#puyo=1.1&task=match&opponent=2&pattern=7");
  await playAs(puyo, 1);
  assert.match(puyo.result(), /You lose/);
  await until(() => search.of(puyo.state).isDone);
  const [move, lost] = [Number(puyo.answer().match(/Move (\d+) was the turning point/)[1]), puyo.state.doc.draft];
  puyo.press("R");
  assert.deepEqual([puyo.state.doc.played, /coach wins from here/.test(puyo.answer())], [move - 1, true]);
  await playAs(puyo, 5);
  assert.match(puyo.result(), /You win/);
  assert.notEqual(puyo.state.doc.draft, lost);
  assert.ok(puyo.drafts.read(lost));
});

test("someone who stacks column 3 is told so", async (context) => {
  skipTurningPoints(context.mock);
  const tab = matchTab();
  await stackUp(tab);
  assert.match(tab.answer(), /^You filled column 3 up to the cross/);
});

test("a loss that comes before the opponent has made its last move is explained, and counted once", async (context) => {
  skipTurningPoints(context.mock);
  const tab = matchTab({ pattern: "34067" });
  for (let move = 1; move <= 4; move++) await put(tab, 3);
  // The third drop finds the column full.
  tab.press("ArrowDown", "ArrowDown", "ArrowDown");
  await caughtUp(tab);
  assert.deepEqual([tab.result().includes("You lose"), stateOf(tab).outcome], [true, "second_wins"]);
  assert.match(tab.answer(), /^You filled column 3 up to the cross/);
  assert.match(tab.markup("details"), /0 wins, 1 loss</);
});

test("the page ends a match only when the package does, however far behind the opponent is", () => {
  for (let pattern = 1; pattern <= 8; pattern++) {
    const match = matchBetween([1, 2], pattern);
    const [own, theirs] = match.moves;
    for (const behind of [0, 1, 2, 3]) {
      const cut = { ...match, moves: [own, theirs.slice(0, theirs.length - behind)] };
      assert.equal(page_match_moment(cut).outcome, play_match(cut).outcome, `pattern ${pattern}, ${behind} behind`);
    }
  }
});

/** Lets real time pass, a tick at a time, with an opponent that always thinks in time. */
async function ticks(context, tab, count) {
  for (let tick = 0; tick < count; tick++) {
    await thought(tab);
    context.mock.timers.tick(450);
    await new Promise(setImmediate);
  }
}

test("against the clock, time starts with the first key, and a pair that is held too long drops", async (context) => {
  skipTurningPoints(context.mock);
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const tab = matchTab({ clock: "timed" });
  await ticks(context, tab, 5);
  assert.equal(shownMoment(tab.state).tick, 0);
  tab.press("ArrowLeft");
  await ticks(context, tab, 12);
  assert.deepEqual([shownMoment(tab.state).tick, tab.state.doc.own], [12, ""]);
  assert.ok(tab.state.doc.theirs.length >= 4);
  await ticks(context, tab, 1);
  assert.deepEqual([shownMoment(tab.state).tick, tab.state.doc.own, tab.state.doc.waits], [13, "b", [11]]);
  // Left alone, the pairs pile up in the middle. The URL then holds the same end.
  while (stateOf(tab).outcome === "playing") await ticks(context, tab, 1);
  assert.deepEqual(stateOf(tabOn(readUrl(tab.url()))), stateOf(tab));
});

test("a quick player loses no time against the clock, and cannot outrun it", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const tab = matchTab({ clock: "timed", pace: "4" });
  for (let tick = 0; tick < 9; tick++) {
    tab.update(steer, { column: [1, 2, 4, 5, 6][tab.state.doc.played % 5] });
    tab.press("ArrowDown", "ArrowDown");
    await ticks(context, tab, 1);
  }
  assert.deepEqual([shownMoment(tab.state).tick, tab.state.doc.waits], [9, [0, 0, 0, 0, 0]]);
  assert.equal(countPuyo(shownMoment(tab.state).sides[1].rows), 4);
});

test("the clock stops for a sheet, a hidden tab, the coach and a take-back, and then waits for a key", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const tab = matchTab({ clock: "timed" });
  const stops = {
    sheet: () => tab.set({ sheet: { name: "keys" } }),
    hidden: () => Object.assign(tab.document, { hidden: true }),
    coach: () => tab.press("C", "C"),
    pause: () => tab.press("P"),
    takeBack: () => tab.press(","),
  };
  for (const [name, stop] of Object.entries(stops)) {
    tab.press("ArrowDown");
    await ticks(context, tab, 4);
    assert.ok(isRunning(tab.state), name);
    stop();
    await ticks(context, tab, 1);
    tab.document.hidden = false;
    tab.set({ sheet: {} });
    const { held, played } = tab.state.doc;
    await ticks(context, tab, 20);
    assert.deepEqual([isRunning(tab.state), tab.state.doc.held, tab.state.doc.played], [false, held, played], name);
  }
});
