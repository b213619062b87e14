import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { words } from "../../www/common/language.js";
import { seek } from "../../www/puyo/core/playback.js";
import { typeQueue } from "../../www/puyo/core/queue-text.js";
import { isBackup, readBackup, restoreBackup, writeBackup } from "../../www/puyo/exchange/backup.js";
import { previewOf, putBack, removeDraft, renameDraft } from "../../www/puyo/exchange/draft-list.js";
import { openText, readUrl } from "../../www/puyo/exchange/url.js";
import { clearAll, typeField } from "../../www/puyo/tasks/editor/editing.js";
import { example } from "../../www/puyo/tasks/editor/examples.js";
import { TASKS } from "../../www/puyo/tasks/list.js";
import { createProfile } from "./browser.js";
import { firstRow, KEY, keptFields, tabWithWork } from "./kept-work.js";
import { BAEKJOON, STAIRS, textOf, urlTo } from "./puyo.js";
import { assertRefused, said } from "./support.js";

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

test("a draft that was saved under Baekjoon's rule is listed with that rule's count", async () => {
  const url = urlTo("RRRR.. G..... .B.... GBB... GGYB..");
  const summaryOf = async (url) => previewOf(firstRow(await createProfile().open(url)).draft, TASKS).summary(words);
  assert.match(`${await summaryOf(url)} ${await summaryOf(`${url}&floating=stay`)}`, /^1-chain.* 2-chain/);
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

test("saving reads no other draft as a position", async () => {
  const unreadable = { version: 2, saved: 1, isMade: true, name: "", content: "#puyo=1.damaged", view: "" };
  const tab = await tabWithWork(createProfile({ [`${KEY}x`]: JSON.stringify(unreadable) }));
  tab.puyo.update(openText, "GG....");
  assert.equal(tab.puyo.drafts.list().at(-1).content, unreadable.content);
});
