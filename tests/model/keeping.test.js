import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { words } from "../../www/common/language.js";
import { chooseQuestion } from "../../www/monopoly/core/form.js";
import { chooseView } from "../../www/monopoly/core/state.js";
import { togglePin } from "../../www/monopoly/questions/landing/question.js";
import { impliedTask } from "../../www/puyo/core/implied-task.js";
import { seek } from "../../www/puyo/core/playback.js";
import { typeQueue } from "../../www/puyo/core/queue-text.js";
import { isBackup, readBackup, restoreBackup, writeBackup } from "../../www/puyo/exchange/backup.js";
import { previewOf, putBack, removeDraft, renameDraft } from "../../www/puyo/exchange/drafts-sheet.js";
import { openText, readUrl } from "../../www/puyo/exchange/url.js";
import { clearAll, typeField } from "../../www/puyo/tasks/editor/editing.js";
import { example } from "../../www/puyo/tasks/editor/examples.js";
import { TASKS } from "../../www/puyo/tasks/list.js";
import { openOwn } from "../../www/puyo/tasks/puzzle/choosing.js";
import { createProfile } from "./browser.js";
import { BAEKJOON, pairs, puyoTab, STAIRS, tabOn, textOf, urlTo } from "./puyo.js";
import { assertRefused, fixture, said, until } from "./support.js";
import { textOfView } from "./views.js";

const KEY = "chainlab.puyo.draft.";
const keptFields = ({ puyo }) => puyo.drafts.list().map(({ content }) => textOf(readUrl(content).rows));
const firstRow = ({ puyo }) => ({ draft: puyo.drafts.list()[0] });
const run = ({ monopoly }, faces) => monopoly.run({ faces, games: 100, turns: 30, options: {} });

async function tabWithWork(profile = createProfile()) {
  const tab = await profile.open(urlTo("BB...."));
  tab.puyo.drag([[6, 1]]);
  return tab;
}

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

test("nothing done in another browser tab changes or evicts a tab's work", async () => {
  const profile = createProfile();
  const one = await tabWithWork(profile);
  const other = await profile.open();
  one.puyo.update(clearAll);
  assert.equal((await other.reload()).puyo.field(), "BB...R");

  one.puyo.update(openText, "GG....");
  for (let paste = 0; paste < 50; paste++) other.puyo.update(openText, "YY....");
  assert.equal(keptFields(one).filter((field) => field === "YY....").length, 1);
  for (let paste = 0; paste < 50; paste++)
    other.puyo.update(
      openText,
      paste
        .toString(4)
        .padEnd(6, ".")
        .replace(/\d/g, (digit) => "RGBP"[digit]),
    );
  assert.equal((await one.reload()).puyo.field(), "GG....");
  assert.ok(keptFields(one).includes("BB...R"));
});

test("a change that discards much leaves the earlier state among the drafts", async () => {
  for (const discard of [
    (puyo) => puyo.update(clearAll),
    (puyo) => puyo.update(typeField, "PP....", {}),
    (puyo) => puyo.update(seek, 2) ?? puyo.press("E"),
  ]) {
    const tab = await createProfile().open(urlTo(BAEKJOON));
    tab.puyo.drag([[6, 1]]);
    const made = tab.puyo.field();
    discard(tab.puyo);
    tab.puyo.drag([[6, 9]]);
    assert.ok(keptFields(await tab.reload()).includes(made));
  }
});

test("undo and the next example write over no paste and no generated chain", async () => {
  const tab = await createProfile().open();
  tab.puyo.update(openText, "PP....");
  tab.puyo.press("Ctrl+Z");
  tab.puyo.drag([[6, 9]]);
  await tab.puyo.generate({ chains: 3 });
  const generated = tab.puyo.field();
  tab.puyo.open(example("gtr"));
  for (const field of ["PP....", generated]) assert.ok(keptFields(tab).includes(field));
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

test("Undo after Clear returns to the named draft, and editing goes on in it", async () => {
  const tab = await tabWithWork();
  renameDraft(tab.puyo, firstRow(tab), "mine");
  tab.puyo.update(clearAll);
  tab.puyo.press("Ctrl+Z");
  tab.puyo.drag([[5, 1]]);
  assert.deepEqual([keptFields(tab), firstRow(tab).draft.name], [["BB..RR", "BB...."], "mine"]);
});

test("a queue that is typed over a game leaves the game in Drafts and under Back, and can be undone", async () => {
  for (const moves of [1, 8]) {
    const tab = await createProfile().open("#puyo=1.900e&mode=play&pattern=43");
    tab.puyo.dropIn(...[1, 2, 4, 5, 6, 1, 2, 4].slice(0, moves));
    const game = tab.puyo.url();
    tab.puyo.update(typeQueue, "BB YY", { deal: undefined });
    const made = tab.puyo.drafts.list().filter(({ isMade }) => isMade);
    assert.deepEqual(
      made.map(({ content, view }) => content + view),
      [tab.puyo.url(), game],
    );
    tab.puyo.press("Ctrl+Z", "Ctrl+Y");
    await tab.go(-1);
    assert.equal(tab.puyo.url(), game);
  }
});

test("only an edit changes a draft's date or its place in the list", async () => {
  const tab = await createProfile().open("#puyo=1.900e&mode=play&pattern=43");
  tab.puyo.dropIn(1);
  tab.puyo.press(",");
  tab.puyo.dropIn(5);
  for (const field of ["GG....", "YY...."]) tab.puyo.update(openText, field);
  const dates = () => tab.puyo.drafts.list().map(({ id, saved }) => [id, saved]);
  const before = dates();
  for (const draft of tab.puyo.drafts.list().toReversed()) tab.puyo.openDraft(draft);
  tab.puyo.openDraft(tab.puyo.drafts.list()[2]);
  tab.puyo.press("V", ",", ".", "V", ",");
  tab.puyo.dropIn(1);
  await tab.reload();
  assert.deepEqual(dates(), before);
  tab.puyo.dropIn(6);
  assert.equal(dates()[0][0], before[2][0]);
});

test("a draft that is opened again is the same document, under Back too, and a bookmark of it is the player's own", async () => {
  const tab = await createProfile().open("#puyo=1.900e&mode=play&pattern=43");
  tab.puyo.dropIn(1, 2);
  tab.puyo.press("N");
  tab.puyo.openDraft(firstRow(tab).draft);
  tab.puyo.dropIn(4);
  await tab.go(-2);
  assert.equal(tab.puyo.state.doc.played, 3);
  const opened = [await tab.profile.open(tab.puyo.url()), await createProfile().open(tab.puyo.url())];
  assert.deepEqual(
    opened.map(({ puyo }) => puyo.state.doc.helped),
    [undefined, "url"],
  );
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

test("a draft that was saved under Baekjoon's rule is listed with that rule's count", async () => {
  const url = urlTo("RRRR.. G..... .B.... GBB... GGYB..");
  const summaryOf = async (url) => previewOf(firstRow(await createProfile().open(url)).draft, TASKS).summary(words);
  assert.match(`${await summaryOf(url)} ${await summaryOf(`${url}&floating=stay`)}`, /^1-chain.* 2-chain/);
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

test("drafts are named, deleted, put back, and restored from a file once", async () => {
  const tab = await tabWithWork();
  renameDraft(tab.puyo, firstRow(tab), "<b>mine</b>");
  tab.puyo.drag([[5, 1]]);
  const file = writeBackup(tab.puyo);
  const removed = removeDraft(tab.puyo, firstRow(tab));
  assert.deepEqual(keptFields(await tab.reload()), ["BB...."]);
  putBack(tab.puyo, removed);
  assert.equal(firstRow(tab).draft.name, "<b>mine</b>");

  const elsewhere = await createProfile().open();
  const restore = (text) => restoreBackup(elsewhere.puyo, text) ?? said(elsewhere.puyo.state);
  assert.deepEqual([restore(file), restore(file)], ["Restored 2 drafts.", words.drafts.allThere]);
  assert.deepEqual(keptFields(elsewhere).sort(), [STAIRS, "BB....", "BB..RR"]);
  assertRefused(() => restore(file.slice(0, -9)), /damaged/);
  assertRefused(() => restore(file.replace('"version": 1', '"version": 2')), /newer version/);
});

test("a draft that is deleted stays so, though another browser tab shows it, until it is edited there", async () => {
  const profile = createProfile();
  const [one, other] = [await tabWithWork(profile), await profile.open()];
  removeDraft(other.puyo, firstRow(other));
  await profile.settle();
  await one.reload();
  assert.deepEqual([keptFields(other), one.puyo.field()], [["BB...."], "BB...R"]);
  one.puyo.drag([[5, 1]]);
  assert.deepEqual(keptFields(other), ["BB..RR", "BB...."]);
});

test("copies that browser tabs make of one draft get names of their own", async () => {
  const profile = createProfile();
  const { puyo } = await tabWithWork(profile);
  renameDraft(puyo, firstRow({ puyo }), "GTR");
  const others = [await profile.open(), await profile.open()];
  for (const [index, other] of others.entries()) {
    other.puyo.drag([[3 + index, 1]]);
    await profile.settle();
  }
  const names = puyo.drafts.list().flatMap(({ name }) => name || []);
  assert.deepEqual(names.sort(), ["GTR", "GTR (2)", "GTR (3)"]);
});

test("the file of drafts holds the work that the browser would not store", async () => {
  const profile = createProfile();
  profile.localStorage.setItem = () => assert.fail("The storage is full.");
  const { puyo } = await tabWithWork(profile);
  puyo.update(openText, "GG....");
  const { drafts: saved } = readBackup(writeBackup(puyo));
  assert.deepEqual(
    saved.map(({ content }) => textOf(readUrl(content).rows)),
    ["GG....", "BB...R", "BB...."],
  );
});

test("a file of drafts is known in any order of keys, and one dated ahead is not listed above new work", async () => {
  const drafts = ["PP....", "YY....", "GG...."].map((field) => ({
    content: urlTo(field),
    name: "",
    saved: 4e12,
    view: "",
  }));
  const file = `\ufeff${JSON.stringify({ drafts, kind: "chainlab drafts", version: 1 }, null, 4)}`;
  const profile = createProfile();
  const { puyo } = await tabWithWork(profile);
  assert.ok(isBackup(file));
  restoreBackup(puyo, file);
  assert.equal((await profile.open()).puyo.field(), "BB...R");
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

test("every stored format that was released opens whole", async () => {
  for (const name of ["puyo-draft-v1.json", "puyo-draft-v2.json"]) {
    const { puyo } = await createProfile({ [`${KEY}old`]: fixture(name) }).open();
    const { task, played, goal } = puyo.state.doc;
    assert.deepEqual([puyo.shown(), task, played, goal.n], ["G....o RG...O RRGBBH", "puzzle", 1, 2], name);
  }
  const summaries = readBackup(fixture("drafts-file-v1.json")).drafts.map((draft) =>
    previewOf(draft, TASKS).summary(words),
  );
  assert.deepEqual(summaries, ["Puzzle", "3-chain, 1,000 points"]);

  const tab = await createProfile().open("#puyo", JSON.parse(fixture("visits-v1.json")));
  assert.deepEqual([tab.puyo.field(), tab.puyo.state.doc.draft], [BAEKJOON, "my3dd1nl5ii2x957"]);
  await tab.choose("monopoly");
  const { result, view, run } = tab.monopoly.landing();
  assert.deepEqual([result.summary.seed, view, run.isSeedFixed], [7, "board", false]);
});

test("history entries of version 2 open whole", async () => {
  const { session, drafts } = JSON.parse(fixture("visits-v2.json"));
  const tab = await createProfile(drafts).open("#puyo", session);
  tab.puyo.drag([[5, 1]]);
  assert.deepEqual(keptFields(tab), ["BB..RR"]);
  await tab.choose("monopoly");
  assert.deepEqual([tab.monopoly.state.run.settings.options.seed, tab.monopoly.state.run.isSeedFixed], [7, false]);
});

test("every URL that the page wrote in a release opens on what it showed, and now names its task", () => {
  for (const { link: url, task, shows } of JSON.parse(fixture("puyo-page-urls-v1.json"))) {
    const tab = tabOn(readUrl(url));
    const named = task === "build" ? "editor" : task;
    assert.deepEqual([impliedTask(readUrl(url)), tab.state.doc.task], [named, named]);
    assert.equal(tab.url().replace(`&task=${named}`, ""), url.replace(/&mode=\w+/, ""));
    assert.deepEqual([readUrl(tab.url()).parameters.task, tabOn(readUrl(tab.url())).url()], [named, tab.url()]);
    const { sheets = {}, helper } = tab.state.loaded[named].view(tab);
    const others = textOfView([helper?.answer, Object.values(sheets).map(({ view }) => view())]);
    assert.ok((tab.markup("result", "notes", "details") + others).includes(shows), `${url} shows ${shows}`);
  }
});

test("a draft that holds more than its task would write opens as a copy, and stays as it was", async () => {
  const content = "#puyo=1.900.q0dk&find=3";
  const stored = { [`${KEY}a`]: JSON.stringify({ version: 2, saved: 1, isMade: true, name: "", content, view: "" }) };
  const { puyo } = await createProfile(stored).open();
  puyo.dropIn(6);
  assert.deepEqual([puyo.state.doc.task, puyo.drafts.read("a").content], ["practise", content]);
});

test("a version 1 deal, exercise and own draft come through", async () => {
  const { doc } = puyoTab("RR....").state;
  const old = (more) =>
    JSON.stringify({
      version: 1,
      saved: 1,
      position: { rows: doc.rows, queue: [] },
      mode: "edit",
      played: 0,
      ...more,
    });
  const dealt = puyoTab("", { task: "practise", deal: "3.42" }).state.doc;
  const stored = {
    [`${KEY}a`]: old({ exercise: 4 }),
    [`${KEY}b`]: old({ saved: 2, position: { rows: doc.rows, queue: dealt.queue }, mode: "play", deal: dealt.deal }),
  };
  assert.deepEqual((await createProfile(stored).open()).puyo.state.doc.queue, dealt.queue);
  assert.equal((await createProfile(stored).open("", { "chainlab.puyo.own-draft": "a" })).puyo.state.doc.links, 4);
});

test("damaged and newer drafts are passed over and left alone", async () => {
  const draft = JSON.parse(fixture("puyo-draft-v1.json"));
  const records = [
    "{",
    "null",
    ...[{ version: 3 }, { position: { rows: ["RRX"] } }, { position: 1 }].map((more) =>
      JSON.stringify({ ...draft, ...more }),
    ),
  ];
  const stored = Object.fromEntries(records.map((record, index) => [KEY + index, record]));
  const profile = createProfile(stored);
  assert.equal((await profile.open()).puyo.field(), STAIRS);
  assert.deepEqual({ ...profile.localStorage }, { ...profile.localStorage, ...stored });
});

test("saving reads no other draft as a position", async () => {
  const unreadable = { version: 2, saved: 1, isMade: true, name: "", content: "#puyo=1.damaged", view: "" };
  const tab = await tabWithWork(createProfile({ [`${KEY}x`]: JSON.stringify(unreadable) }));
  tab.puyo.update(openText, "GG....");
  assert.equal(tab.puyo.drafts.list().at(-1).content, unreadable.content);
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
