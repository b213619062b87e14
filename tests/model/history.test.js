import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseQuestion } from "../../www/monopoly/core/form.js";
import { chooseView } from "../../www/monopoly/core/state.js";
import { togglePin } from "../../www/monopoly/questions/landing/question.js";
import { openText, readUrl } from "../../www/puyo/exchange/url.js";
import { example } from "../../www/puyo/tasks/editor/examples.js";
import { openOwn } from "../../www/puyo/tasks/puzzle/choosing.js";
import { createProfile } from "./browser.js";
import { keptFields, tabWithWork } from "./kept-work.js";
import { BAEKJOON, pairs, puyoTab, urlTo } from "./puyo.js";
import { said, until } from "./support.js";

const run = ({ monopoly }, faces) => monopoly.run({ faces, games: 100, turns: 30, options: {} });

test("each of the page's tabs keeps its work through switching and a reload", async () => {
  const tab = await createProfile().open(urlTo(BAEKJOON));
  await tab.choose("monopoly");
  await run(tab, 4);
  const { summary } = tab.monopoly.landing().result;
  await tab.choose("puyo");
  await tab.reload();
  assert.equal(tab.puyo.field(), BAEKJOON);
  await tab.choose("monopoly");
  await tab.reload();
  assert.deepEqual(tab.monopoly.landing().result.summary, summary);
});

test("Back and Forward move between opened URLs, and editing adds no history", async () => {
  const tab = await tabWithWork();
  await tab.follow(urlTo(BAEKJOON));
  await tab.go(-1);
  assert.deepEqual([tab.puyo.field(), tab.entries.length], ["BB...R", 2]);
  await tab.go(1);
  assert.equal(tab.puyo.field(), BAEKJOON);
});

test("Undo stays within the document on screen, which has its own list when Back returns to it", async () => {
  const tab = await tabWithWork();
  for (const leave of [
    (puyo) => puyo.choose("practise"),
    (puyo) => puyo.update(openText, "GG...."),
    (puyo) => puyo.open(example("gtr")),
  ]) {
    leave(tab.puyo);
    const [url, entries] = [tab.puyo.url(), tab.entries.length];
    tab.puyo.hold("Ctrl+Z");
    assert.deepEqual([tab.puyo.url(), tab.entries.length], [url, entries]);
    await tab.go(-1);
    tab.puyo.press("Ctrl+Z");
    assert.equal(tab.puyo.field(), "BB....");
    tab.puyo.press("Ctrl+Y");
  }
});

test("a field that was painted is there for My own and for Build, after a reload in Puzzle", async () => {
  const tab = await tabWithWork();
  tab.puyo.choose("puzzle");
  const { puyo } = await tab.reload();
  puyo.update(openOwn);
  assert.equal(puyo.field(), "BB...R");
  puyo.choose("editor");
  puyo.drag([[5, 1]]);
  assert.deepEqual(keptFields(tab), ["BB..RR", "BB...."]);
});

test("a reload shows the last move, even if the browser loads an older URL without its history state", async () => {
  const tab = await createProfile().open("#puyo=1.900e&mode=play&pattern=43");
  const older = tab.hash;
  tab.puyo.dropIn(1, 2, 3);
  tab.rest();
  tab.entries[tab.index] = { state: null, hash: older };
  assert.equal((await tab.reload()).puyo.state.doc.played, 3);

  await tab.follow("#puyo=1.damaged");
  assert.deepEqual([said((await tab.reload()).puyo.state) !== "", tab.hash], [true, "#puyo=1.damaged"]);
});

test("Back goes between Monopoly's questions, and neither stops the run nor takes back a choice", async () => {
  const tab = await createProfile().open("#monopoly");
  tab.monopoly.start({ faces: 6, games: 1e8, turns: 1000, options: {} });
  tab.monopoly.update(chooseQuestion, "rent");
  tab.monopoly.set({ naming: "code" });
  tab.index--;
  await tab.fire("popstate");
  const { question, naming, isRunning } = tab.monopoly.landing();
  assert.deepEqual([question, naming, isRunning], ["landing", "code", true]);
  tab.monopoly.stop();
  await tab.reload();
  await tab.go(1);
  assert.equal(tab.monopoly.state.question, "rent");
});

test("Monopoly keeps its run, drawn seed, pin, view and names, on Back and on reload", async () => {
  const tab = await createProfile().open("#monopoly");
  tab.monopoly.update(togglePin);
  await run(tab, 4);
  tab.monopoly.update(chooseView, "table");
  tab.monopoly.set({ naming: "code" });
  const screen = ({ monopoly }) => {
    const { result, pinned, view, naming } = monopoly.landing();
    return [result.summary, pinned.summary, view, naming];
  };
  const before = screen(tab);
  await tab.follow("#monopoly=1&faces=8&games=10&turns=10&seed=1");
  assert.equal(tab.monopoly.landing().pinned, null);
  await tab.go(-1);
  assert.deepEqual(screen(tab), before);
  assert.deepEqual(screen(await tab.reload()), before);
  assert.equal(tab.monopoly.state.run.isSeedFixed, false);
  tab.rest();
  assert.deepEqual(screen(await createProfile().open(tab.hash)), before);
});

test("a shared game reloads on the move that was on screen", async () => {
  const queue = pairs("RG BY GG").map((step, x) => ({ ...step, column: x + 1, child: "up" }));
  const tab = await createProfile().open(urlTo("......", { queue }));
  tab.puyo.press(".", ".");
  assert.equal((await tab.reload()).puyo.state.doc.played, 2);
});

test("in a retry the pair starts afresh, and undo stays out of the failed attempt", () => {
  const tab = puyoTab("", { queue: pairs("RG BY GG") });
  tab.press("ArrowLeft", "ArrowDown", "ArrowDown", "ArrowDown", ",", ",", ",");
  assert.equal(tab.shown(), "..g... ..r...");
  tab.press("ArrowRight", "ArrowDown", "Ctrl+Z");
  assert.equal(tab.state.doc.played, 0);
});

test("a URL that ends a sentence, or that a mail program has escaped, opens as it would alone", async () => {
  const urls = ["#puyo=1.900.q0dk&task=practise&move=1", "#monopoly=1&faces=4&games=10&turns=10&seed=1"];
  for (const url of urls) {
    for (const mark of [".", ").", encodeURI("」。")]) assert.equal((await createProfile().open(url + mark)).hash, url);
    for (const escaped of [
      url.replace(/[=&]/g, encodeURIComponent),
      url.replaceAll("&", "&amp;"),
      url.replace(/&(?!.*&)/, "%26"),
    ])
      assert.equal((await createProfile().open(escaped)).hash, url);
  }
  assert.equal(readUrl(urls[0].replace(/[=&]/g, encodeURIComponent)).parameters.move, "1");
  const check = "#check=1&counts=a%3D1%26b&problem=euler";
  for (const url of [check, check.replace("=", "%3D")]) assert.equal((await createProfile().open(url)).hash, check);
  assert.match(said((await createProfile().open(`${urls[1]}...`)).monopoly.state), /cannot be opened/);
  assert.equal(readUrl(`(${urls[0]}).`).parameters.move, "1");
  assert.equal(readUrl(`${urls[0]}.`).parameters.move, "1");
});

test("a long run keeps what it had counted through Back and a reload", async () => {
  const tab = await createProfile().open("#monopoly");
  tab.monopoly.start({ faces: 6, games: 1e8, turns: 1000, options: {} });
  await until(() => !tab.monopoly.landing().result.isComplete);
  const { summary } = tab.monopoly.landing().result;
  await tab.go(-1);
  await tab.go(1);
  assert.deepEqual((await tab.reload()).monopoly.landing().result.summary, summary);
});

test("quick edits rewrite the URL seldom, and a history that refuses stops nothing", async () => {
  const tab = await tabWithWork();
  for (let press = 0; press < 200; press++) tab.puyo.press("RG"[press % 2]);
  assert.ok(tab.rewrites < 4);
  tab.refusals = 3;
  tab.puyo.update(openText, "PP....");
  tab.rest();
  assert.deepEqual([tab.puyo.field(), tab.hash, tab.refusals], ["PP....", `${urlTo("PP....")}&task=editor`, 0]);
});
