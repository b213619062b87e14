// Aims, forms, reasons and the review, as the player meets them.
import "./dom.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { advance, goToMove } from "../../www/puyo/core/moves.js";
import { isMoving } from "../../www/puyo/core/playback.js";
import { readProgress } from "../../www/puyo/core/progress.js";
import { sceneOf } from "../../www/puyo/core/scene.js";
import { lineOf } from "../../www/puyo/core/tree.js";
import { readUrl } from "../../www/puyo/exchange/url.js";
import { gameAfter } from "../../www/puyo/tasks/editor/examples.js";
import { chooseAim, chooseForm } from "../../www/puyo/tasks/practise/aim.js";
import { adviceOf, alwaysAdvise, markedAdvice, wantsAdvice } from "../../www/puyo/tasks/practise/coach.js";
import { watchPlan } from "../../www/puyo/tasks/practise/plan/task.js";
import { nextMistake, retryOf, tryAgain, visitMove } from "../../www/puyo/tasks/practise/retry.js";
import { isReviewing, mistakesOf, reviewIn, reviewOf, toggleReview } from "../../www/puyo/tasks/practise/review.js";
import { createProfile } from "./browser.js";
import { cellAt, gameTab, OPEN_STAIRS, pairs, puyoTab, tabFrom, tabOn, urlTo } from "./puyo.js";
import { said, until } from "./support.js";
import { drawn } from "./views.js";

/** Five links, which can be fired only from column 1. */
const WALLED = ".OOOOO .GBYRO .RGBYR ORGBYR ORGBYR";

/** Its reach falls 8, 5, 4, 3 over the last three moves. */
const LOST_SLOWLY =
  "#puyo=1..A7GjCjA2K5v5v9D9K7I0H0DmA4A3DkN5M0yjF8L9g98h9gg799dh7j8jhbelg6meQ&move=20&pattern=3&aim=8&form=gtr";

let stored;
beforeEach(() => {
  stored = {};
  globalThis.localStorage = {
    getItem: (key) => stored[key],
    setItem: (key, text) => Object.assign(stored, { [key]: text }),
  };
});

const outline = ({ state }) =>
  sceneOf(state)
    .needed.map(({ letter, color }) => color ?? letter.toLowerCase())
    .join("");

/** As if another player had asked the coach. */
function forgetAdvice() {
  const name = "chainlab.puyo.progress";
  stored[name] = JSON.stringify({ ...JSON.parse(stored[name]), advised: [] });
}

async function review(tab) {
  tab.update(toggleReview);
  await until(() => !isReviewing(tab.state));
  return reviewOf(tab.state);
}

/** A game that the coach has played to its aim. */
async function coachedGame(aim) {
  const tab = gameTab({ aim });
  tab.press("A");
  await until(() => tab.update(advance) ?? !isMoving(tab.state));
  return { tab, moves: lineOf(tab.state.doc.root).map(({ step }) => step) };
}

test("a first game aims at 5, and the aim and the form go along into URLs, new games and the next visit", () => {
  const tab = puyoTab("");
  tab.choose("practise");
  assert.equal(tab.state.doc.aim, "5");
  tab.update(chooseAim, "8");
  tab.update(chooseForm, "new_gtr");
  tab.press("N", "ArrowDown");
  const next = puyoTab("");
  next.choose("practise");
  assert.equal(next.state.doc.aim, "8");
  for (const url of [tab.url(), tab.share("moves"), tab.share("start")]) {
    const { aim, form } = tabOn(readUrl(url)).state.doc;
    assert.deepEqual([aim, form], ["8", "new_gtr"]);
  }
  const { aim, form } = gameTab({ aim: "99", form: "1.900" }).state.doc;
  assert.deepEqual([aim, form], ["5", undefined]);
});

test("a form's outline takes its colors from the pairs, and the drill says at once when it is spoiled", () => {
  const tab = gameTab({ form: "gtr" });
  assert.equal(outline(tab), "abaabbb");
  tab.place("1 right");
  assert.deepEqual([outline(tab), /5 more for the GTR/.test(tab.result())], ["aPaaP", true]);
  tab.place("2 up");
  assert.match(tab.result(), /Here the GTR needed purple/);
  assert.deepEqual([outline(tab), sceneOf(tab.state).pointed], ["", [cellAt(2, 3)]]);
  tab.place("6 up");
  assert.match(tab.result(), /You can no longer make the GTR/);
  tab.press(",", ",");
  tab.place("1 up");
  assert.equal(outline(tab), "PGP");
  // The pair in hand would put red where purple is needed.
  assert.equal(tab.shown(), "G..... G..... PPr...");
});

test("a painted field and every example can be a form, and an empty field cannot", () => {
  const tab = puyoTab("RB.... RRB...");
  tab.choose("practise");
  tab.update(chooseForm, "painted");
  assert.deepEqual([tab.field(), outline(tab), outline(tabOn(readUrl(tab.url())))], ["", "acaac", "acaac"]);
  const empty = gameTab();
  empty.update(chooseForm, "painted");
  assert.deepEqual([empty.state.doc.form, /^Paint your form/.test(said(empty.state))], [undefined, true]);
  const sizes = ["stairs", "sandwich", "gtr", "baekjoon", "chain18", "chain19"].map(
    (name) => outline(tabOn(gameAfter(name))).length,
  );
  assert.deepEqual(sizes.slice(0, 4), [15, 14, 7, 11]);
  assert.match(tabOn(gameAfter("chain19")).result(), /few deals allow it/);
  assert.ok(sizes[4] > 60 && sizes[5] > 60, String(sizes));
});

test("the coach gives a reason, marks one move at a time, and shares no cell with a ghost or a trigger", async () => {
  const tab = puyoTab(OPEN_STAIRS, { queue: pairs("RG BY GY GB ".repeat(3).trim()) });
  tab.press("C");
  await until(() => adviceOf(tab.state));
  assert.match(tab.answer(), /^Fires 5 links .*Other moves Its plan$/);
  assert.doesNotMatch(tab.answer(), /points|2\./);
  for (const rank of [0, 2]) {
    tab.press(String(rank + 1));
    const { marks, ghosts } = sceneOf(tab.state);
    assert.equal(markedAdvice(tab.state), adviceOf(tab.state)[rank]);
    assert.deepEqual([marks.map(({ isAdvice }) => isAdvice), ghosts], [[true, true], []]);
  }
  tab.update(chooseAim, "max");
  assert.equal(adviceOf(tab.state), undefined);
  await until(() => adviceOf(tab.state));
  assert.match(tab.answer(), /^\d (?!Fires).* about \S+ points/);
});

test("a result is set against the player's best, which only their own moves can set", async () => {
  const before = { 3: { moves: 30, splits: 4, score: 1000 } };
  stored["chainlab.puyo.progress"] = JSON.stringify({ version: 1, bests: before });
  const { tab: helped, moves } = await coachedGame("3");
  const url = helped.url().replace("&helped=1", "");
  const [copied, undone, received] = [gameTab({ aim: "3" }), gameTab({ aim: "3" }), tabFrom(url)];
  helped.press("R");
  helped.follow(moves);
  copied.press("C");
  copied.follow(moves);
  undone.follow(moves.slice(0, 1));
  undone.press("C", "Ctrl+Z");
  undone.follow(moves);
  received.press(",");
  received.follow(moves.slice(-1));
  for (const tab of [helped, copied, undone, received]) {
    assert.match(
      tab.result(),
      /Aim met! In \d+ moves, with \d+ pairs? broken\. It does not count in your record\. Your best: 30 moves, 4 pairs broken\./,
    );
    assert.match(tab.markup("details"), tab === received ? /came in a URL with moves/ : /You have seen advice/);
  }
  assert.deepEqual(readProgress(helped.state).bests, before);

  forgetAdvice();
  const own = gameTab({ aim: "3" });
  own.follow(moves);
  assert.match(own.result(), /Your best yet! Before: 30 moves, 4 pairs broken\./);
  assert.match(helped.result(), new RegExp(`Your best: ${moves.length} moves`));
});

test("a best is for the aim that was played, and a look at the game with another aim sets none", async () => {
  const { moves } = await coachedGame("5");
  forgetAdvice();
  const tab = gameTab();
  tab.follow(moves);
  tab.update(chooseAim, "3");
  tab.press(",", ".", "Ctrl+Z", "Ctrl+Y");
  tab.settle();
  assert.deepEqual([Object.keys(readProgress(tab.state).bests), /best yet/.test(tab.result())], [["5"], false]);
});

test("a form that a chain went through is not said to be lost", () => {
  const tab = puyoTab("GR.... GGR... RRB...", { queue: pairs("GY BB YY"), form: "gtr" });
  for (const move of ["1 up", "1 right", "2 up"]) {
    tab.place(move);
    assert.doesNotMatch(tab.result(), /no longer/, move);
  }
  assert.match(tab.result(), /You built the GTR/);
});

test("My field comes back after another form, in a later visit too", () => {
  const tab = puyoTab("RB.... RRB...");
  tab.choose("practise");
  for (const form of ["painted", "gtr"]) tab.update(chooseForm, form);
  for (const each of [tab, gameTab()]) {
    each.update(chooseForm, "painted");
    assert.equal(outline(each), "acaac");
  }
});

test("a chain that passes the form by does not meet the aim", () => {
  const tab = puyoTab(OPEN_STAIRS, { queue: pairs("RG BY"), form: "gtr" });
  assert.match(tab.result(), /no room for the GTR.*Start on an empty field/);
  tab.place("1 up");
  assert.match(tab.result(), /did not pass through the GTR/);
});

test("a mistake is shown, tried again, and only then answered", async () => {
  const tab = puyoTab(WALLED, { queue: pairs("PB GY BY GB"), aim: "8" });
  tab.place("1 up", "6 up");
  const judged = await review(tab);
  assert.match(tab.answer(), /1 mistake to learn from\. See what went wrong/);
  tab.update(visitMove, judged, mistakesOf(judged)[0].index);
  assert.match(tab.answer(), /^Move 1: This covered your trigger: 5 links in reach, then 1\./);
  assert.deepEqual(sceneOf(tab.state).pointed, [cellAt(1, 4), cellAt(1, 3)]);

  const isAnswered = () => sceneOf(tab.state).marks.some(({ isAdvice }) => isAdvice);
  tab.press("ArrowDown");
  assert.deepEqual([tab.state.doc.played, retryOf(tab.state).status, isAnswered()], [0, "trying", false]);
  tab.place("1 up");
  assert.match(tab.answer(), /^Not yet\..* Show me$/);
  tab.update(tryAgain);
  tab.place("1 down");
  assert.match(tab.answer(), /^Not yet\. That leaves 1 link in reach, and another place keeps 5\./);
  tab.update(tryAgain, true);
  assert.equal(isAnswered(), true);
  tab.press("1", "1");
  assert.match(tab.answer(), /^Better! That keeps 5 links in reach\. Your first try left 1\. Play on$/);
  tab.place("3 up");
  assert.equal(tab.answer(), "Back to the review");
  tab.update(nextMistake);
  assert.deepEqual([tab.state.doc.played, reviewOf(tab.state), retryOf(tab.state)], [2, judged, undefined]);
});

test("a review belongs to its line, its aim and its game, and says what went well", async () => {
  const tab = puyoTab(OPEN_STAIRS, { queue: pairs("RG BY GY BR") });
  tab.place("1 up");
  await review(tab);
  assert.match(tab.answer(), /^1 move took you towards your aim\. No mistakes found\.$/);
  assert.match(tab.markup("details"), /✓ Move 1:<\/b> Fires 5 links/);
  tab.place("3 up");
  assert.match(tab.answer(), /^Judged 1 of 2 moves\./);
  tab.update(chooseAim, "8");
  assert.equal(reviewOf(tab.state), undefined);
  assert.equal(mistakesOf(await review(tab))[0].mistake.kind, "fired_early");
  tab.press("R");
  tab.place("4 up");
  assert.equal(reviewOf(tab.state), undefined);
  tab.press("V");
  assert.equal(reviewOf(tab.state).notes.length, 2);
  tab.press("N");
  assert.equal(reviewOf(tab.state), undefined);
});

test("a review outlasts the coach's plan, a reload in the middle of a retry, and a new visit", async () => {
  const profile = createProfile();
  const tab = await profile.open(`${urlTo(WALLED, { queue: pairs("PB GY BY GB") })}&aim=8`);
  const answerIn = async ({ puyo }) => (await until(() => reviewIn(puyo.state.doc).status === "done")) ?? puyo.answer();
  tab.puyo.place("1 up", "6 up");
  const judged = await review(tab.puyo);
  const summary = tab.puyo.answer();
  tab.puyo.update(watchPlan, [{ pair: "BY", column: 1, child: "up" }]);
  await tab.go(-1);
  assert.equal(reviewOf(tab.puyo.state), judged);
  assert.deepEqual([await answerIn(await tab.reload()), await answerIn(await profile.open())], [summary, summary]);

  tab.puyo.update(visitMove, reviewOf(tab.puyo.state), 0);
  tab.puyo.update(tryAgain);
  tab.puyo.place("1 down");
  assert.match(await answerIn(await tab.reload()), /^Not yet\. That leaves 1 link/);
});

test("Same pairs starts a clean attempt, whatever the review had shown", async () => {
  const tab = gameTab({ form: "gtr" });
  tab.place("1 right", "3 up");
  tab.update(visitMove, await review(tab), 1);
  tab.update(tryAgain, true);
  tab.press("R");
  tab.place("1 right");
  assert.deepEqual([tab.answer(), sceneOf(tab.state).marks], ["", []]);
});

test("the coach pauses at a met aim, and a player who hurries on is still told of it", () => {
  const tab = puyoTab(OPEN_STAIRS, { queue: pairs("RG BY GY") });
  tab.update(alwaysAdvise.choose, true);
  tab.dropIn(1);
  assert.equal(wantsAdvice(tab.state), false);
  tab.place("3 up");
  assert.match(tab.result(), /Aim met at move 1/);
});

test("on a short queue, an aim that is out of reach still gets the longest chain", async () => {
  const tab = puyoTab("", { queue: pairs("RR GG RG BB GB RB YY GR"), aim: "8" });
  tab.press("A");
  await until(() => tab.update(advance) ?? !isMoving(tab.state));
  assert.match(tab.markup("details"), /fires 3 links/);
});

test("a chain lost over three moves is one mistake, in the list of moves, and every retry's verdict fits its reason", async () => {
  const tab = tabFrom(LOST_SLOWLY);
  const judged = await review(tab);
  const buttons = [...drawn(tab.state.loaded.practise.view(tab).details).querySelectorAll(".puyo-moves button")];
  assert.deepEqual(
    buttons.slice(16).map(({ textContent }) => textContent),
    ["✓817", "?518", "419", "320"],
  );
  buttons[17].click();
  assert.match(tab.answer(), /^Move 18: Moves 18 to 20 cut the chain in reach from 8 links to 3\. Start with this one/);
  const verdicts = mistakesOf(judged)[0].retries.map(({ step }) => {
    tab.update(tryAgain);
    tab.follow([step]);
    if (/^Not yet\. That spoils the GTR/.test(tab.answer())) return "Not yet.";
    const [, head, links] = tab.answer().match(/^(Better!|Not yet\.) That (?:keeps|leaves) (\d+) link/);
    assert.equal(head === "Better!", links >= 8, tab.answer());
    assert.match(tab.answer(), links >= 8 ? /Your first try left 5/ : /another place keeps 8/);
    return head;
  });
  assert.deepEqual([verdicts.length, new Set(verdicts).size], [22, 2]);
});

test("after a good retry, the game goes on from there", async () => {
  const tab = puyoTab(WALLED, { queue: pairs("PB GY BY GB"), aim: "8" });
  tab.place("1 up", "6 up");
  tab.update(visitMove, await review(tab), 0);
  tab.update(tryAgain);
  tab.place("6 up");
  const field = tab.shown();
  drawn(tab.state.loaded.practise.view(tab).helper.answer).querySelector("button").click();
  assert.deepEqual([tab.state.doc.played, tab.shown(), tab.answer()], [1, field, ""]);
});

test("a reason that lies in the plan frames its link, which the plan then numbers and pops", async () => {
  const tab = tabFrom(LOST_SLOWLY.replace("aim=8", "aim=10"));
  tab.update(goToMove, 8);
  tab.press("C");
  await until(() => adviceOf(tab.state));
  const [, link, planned] = tab
    .answer()
    .match(/^Prepares link (\d+) of (?:the )?(\d+)/)
    .map(Number);
  const [{ prepared, fates, rows }, [{ plan }]] = [sceneOf(tab.state), adviceOf(tab.state)];
  const numbered = [...fates.keys()].filter((cell) => fates[cell] === link);
  assert.ok(prepared.cells.length >= 4 && numbered.length > 0);
  for (const cell of numbered) assert.ok(prepared.cells.includes(cell) && rows.join("")[cell] === prepared.color);

  tab.press("2");
  const places = [...drawn(tab.state.loaded.practise.view(tab).helper.answer).querySelectorAll(".puyo-place")];
  assert.equal(new Set(places.map((place) => place.getAttribute("aria-label"))).size, 3);

  tab.update(watchPlan, plan);
  tab.update(goToMove, 1);
  assert.ok(numbered.every((cell) => sceneOf(tab.state).fates[cell] === link));
  tab.update(goToMove, plan.length);
  assert.match(tab.result(), new RegExp(`${planned} chain`));
});

test("only Build explains a score by its power and bonus", () => {
  const [game, built] = [puyoTab("RRR...", { queue: pairs("RR") }), puyoTab("RRRRR.")];
  game.place("4 up");
  assert.deepEqual(
    [game, built].map((tab) => /Power/.test(tab.markup("details"))),
    [false, true],
  );
});
