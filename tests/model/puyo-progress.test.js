import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { restoreBackup, writeBackup } from "../../www/puyo/exchange/backup.js";
import { useProfile } from "./browser.js";
import { miss, playEach, progressOf, puzzlesIn, solve } from "./puzzles.js";
import { assertRefused, fixture, said } from "./support.js";

const KEY = "chainlab.puyo.progress";
const FILE = fixture("drafts-file-v1-with-progress.json");
const RECORD = JSON.parse(FILE).progress;
const { version: _, ...PROGRESS } = { ...RECORD, matches: {}, dealt: [], games: [], advised: [] };

const fileWith = (drafts, progress) => JSON.stringify({ ...JSON.parse(FILE), drafts, progress });
const recordOf = (tab, ...tasks) =>
  tasks
    .map((task) => tab.record(task))
    .join(" ")
    .replace(/(<[^>]*>|\s)+/g, " ");

test("a version 1 record opens whole, from storage and from a file, and each task shows its part", async () => {
  const stored = await puzzlesIn(useProfile({ [KEY]: JSON.stringify(RECORD) }));
  assert.deepEqual([progressOf(stored.puyo), stored.puyo.state.doc.level], [PROGRESS, 4]);
  assert.match(
    recordOf(stored.puyo, "puzzle", "practise"),
    /level: 4 .*solved 12 .*first try 3 .*played 2 .*GTR 24 moves, 2 pairs broken/,
  );
  assert.equal(stored.puyo.record("learn").match(/aria-label="done"/g).length, 2);

  const { puyo } = await useProfile().open();
  restoreBackup(puyo, FILE);
  assert.deepEqual([progressOf(puyo), said(puyo.state)], [PROGRESS, "Restored your record."]);
  restoreBackup(puyo, FILE);
  assert.deepEqual([progressOf(puyo), /progress/.test(said(puyo.state))], [PROGRESS, false]);
});

test("an older file takes nothing away, and adds what it alone has", async () => {
  const bests = { "5.gtr": { moves: 30, splits: 0, score: 1 }, max: { moves: 40, splits: 9, score: 90_000 } };
  const own = { ...RECORD, lessons: ["dig"], level: 7, solved: 40, missed: 1, days: [20_900], bests };
  const { puyo } = await useProfile({ [KEY]: JSON.stringify(own) }).open();
  restoreBackup(puyo, FILE);
  assert.deepEqual(progressOf(puyo), {
    ...PROGRESS,
    lessons: ["dig", ...RECORD.lessons],
    level: 7,
    solved: 40,
    days: [20_900, ...RECORD.days],
    bests: { ...RECORD.bests, max: bests.max },
  });
});

test("a file that has played more puzzles still does not lower the level", async () => {
  const { puyo } = await useProfile({ [KEY]: JSON.stringify({ ...RECORD, level: 7, solved: 1, missed: 0 }) }).open();
  restoreBackup(puyo, FILE);
  assert.deepEqual([progressOf(puyo).level, progressOf(puyo).solved], [7, RECORD.solved]);
  assert.match(recordOf(puyo, "learn"), /Safari clears it after a week.*save it to a file/);
});

test("a file whose progress is newer or damaged is refused whole", async () => {
  const { puyo } = await useProfile().open();
  const drafts = JSON.parse(fixture("drafts-file-v1.json")).drafts;
  assertRefused(() => restoreBackup(puyo, fileWith(drafts, { ...RECORD, version: 4 })), /newer/);
  for (const damage of [{ version: undefined }, { solved: "12" }, { level: 11 }, { bests: { 5: 1 } }])
    assertRefused(() => restoreBackup(puyo, fileWith(drafts, { ...RECORD, ...damage })), /damaged/);
  assert.deepEqual([progressOf(puyo).solved, puyo.drafts.list().filter(({ isMade }) => isMade)], [0, []]);
});

test("two browser tabs add to the same record", async () => {
  const profile = useProfile();
  const [one, other] = [(await puzzlesIn(profile)).puyo, (await puzzlesIn(profile)).puyo];
  // A new tab opens on the same puzzle, which would count only once.
  other.press("N");
  for (const tab of [one, other, one]) playEach(tab, solve);
  other.press("N");
  assert.deepEqual([progressOf(one).solved, one.state.doc.level, other.state.doc.level], [3, 2, 2]);
});

test("without storage it lasts for the visit, says so, and goes into the file", async () => {
  const profile = useProfile();
  profile.localStorage.setItem = () => assert.fail("The storage is blocked.");
  const { puyo } = await puzzlesIn(profile);
  playEach(puyo, miss, solve, solve, solve);
  assert.match(recordOf(puyo, "puzzle"), /level: 2 .*solved 3 .*first try 1 .*not keeping your record/);
  const elsewhere = (await useProfile().open()).puyo;
  restoreBackup(elsewhere, writeBackup(puyo));
  assert.deepEqual(progressOf(elsewhere), progressOf(puyo));
});

test("a newer record is left alone, and nonsense in a record starts afresh", async () => {
  const newer = JSON.stringify({ ...RECORD, version: 4 });
  const profile = useProfile({ [KEY]: newer });
  const { puyo } = await puzzlesIn(profile);
  solve(puyo);
  assert.deepEqual([progressOf(puyo).solved, profile.localStorage[KEY]], [1, newer]);

  const returning = { damaged: { level: 1, due: 0 }, other: null };
  const odd = { ...RECORD, level: 99, lessons: 3, days: null, attempts: "x", returning };
  const tab = (await puzzlesIn(useProfile({ [KEY]: JSON.stringify(odd) }))).puyo;
  playEach(tab, solve, solve);
  assert.deepEqual([progressOf(tab).level, progressOf(tab).solved, progressOf(tab).returning], [2, 14, {}]);
});
