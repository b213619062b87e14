import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { words } from "../../www/common/language.js";
import { impliedTask } from "../../www/puyo/core/implied-task.js";
import { readBackup } from "../../www/puyo/exchange/backup.js";
import { previewOf } from "../../www/puyo/exchange/draft-list.js";
import { readUrl } from "../../www/puyo/exchange/url.js";
import { TASKS } from "../../www/puyo/tasks/list.js";
import { createProfile } from "./browser.js";
import { KEY, keptFields } from "./kept-work.js";
import { BAEKJOON, puyoTab, STAIRS, tabOn } from "./puyo.js";
import { fixture } from "./support.js";
import { textOfView } from "./views.js";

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
