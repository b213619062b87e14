// Seeded damage to what the page reads in JavaScript, where cargo-fuzz cannot reach. Set `ROUNDS` to run more of it.
import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { words } from "../../www/common/language.js";
import { wordingOf } from "../../www/common/refusal.js";
import { writeUrl } from "../../www/monopoly/exchange/url.js";
import { readBackup, restoreBackup, writeBackup } from "../../www/puyo/exchange/backup.js";
import { openText, readUrl } from "../../www/puyo/exchange/url.js";
import { layout } from "../../www/puyo/shell/layout.js";
import { useProfile } from "./browser.js";
import { monopolyTab } from "./monopoly.js";
import { puyoTab } from "./puyo.js";
import { miss, progressOf } from "./puzzles.js";
import { fixture, seededRandom } from "./support.js";
import { textOfView } from "./views.js";

const ROUNDS = Number(process.env.ROUNDS ?? 40);
const NUMBERS = "0 1 2 3 5 7 8 12 13 39 40 41 60 61 00 256 65536 65537 999999 4294967296 9007199254740993".split(" ");
const LETTERS = [..."0123456789abdfmxz.-&=%", "9".repeat(400), "none", "true", "end"];
const VALUES = [null, true, -1, 0, 0.5, 1, 10, 11, 20, 3e6, 2 ** 53, 1e300, "", "1", "max", "1.1", [], [[]], {}];

/** Its workers never answer, so a document stays as it was read. */
const idlePool = { size: 1, run: () => new Promise(() => {}) };

/** Changes a number or a letter, or drops or doubles a piece. The first `kept` characters stay. */
function mutatedText({ below, pick }, text, kept = 0) {
  const at = kept + below(text.length - kept);
  const [head, tail, length] = [text.slice(0, at), text.slice(at), 1 + below(8)];
  return pick([
    head + tail.replace(/\d+/, pick(NUMBERS)),
    head + tail.replace(/\d+/, (digits) => Number(digits) + pick([-1, 1])),
    head + tail.replace(/[&.-][^&.-]*/, pick(["", "$&$&"])),
    head + pick(LETTERS) + tail.slice(below(2)),
    head + tail.slice(length),
    head + tail.slice(0, length) + tail,
  ]);
}

/** Changes one value or name somewhere in a record. */
function mutatedRecord(random, value, isRoot = true) {
  const { below, pick } = random;
  const entries = typeof value === "object" && value ? Object.entries(value) : [];
  if (entries.length === 0 || (!isRoot && below(5) === 0))
    return typeof value === "string" && below(2) ? mutatedText(random, value) : pick(VALUES);
  const at = below(entries.length);
  const [name, inner] = entries[at];
  entries[at] = below(4) ? [name, mutatedRecord(random, inner, false)] : [mutatedText(random, name), inner];
  return Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}

const assertWhole = (text) => assert.doesNotMatch(text, /NaN|Infinity|undefined|\[object /);

/** Each mutant must be refused in words, or open and pass `check`. Both must happen often enough to mean something. */
async function tryMutants(mutant, open, check) {
  let opened = 0;
  for (let round = 0; round < ROUNDS; round++) {
    // What happy-dom holds weakly is freed only between tasks.
    await new Promise(setImmediate);
    const input = mutant(seededRandom(round));
    try {
      let tab;
      try {
        tab = open(input);
      } catch (error) {
        assert.match(wordingOf(error)(words), /\w/);
        continue;
      }
      check(tab);
      opened++;
    } catch (cause) {
      throw new Error(`Round ${round} failed on ${input}`, { cause });
    }
  }
  assert.ok(opened > ROUNDS / 10 && opened < ROUNDS, `${opened} of ${ROUNDS} opened`);
}

/** Mutates one of these URLs once or twice, after the first match of `kept`. */
const urlAmong = (urls, kept) => (random) => {
  const url = random.pick(urls);
  const mutated = (text) => mutatedText(random, text, url.match(kept)[0].length);
  return random.below(3) ? mutated(url) : mutated(mutated(url));
};

test("a changed match is refused, or draws and reopens the same", async () => {
  const urls = JSON.parse(fixture("puyo-match-urls-v1.json")).map(({ link }) => link);
  function open(url) {
    const tab = puyoTab("", {}, idlePool);
    tab.update(openText, url);
    return tab;
  }
  const screenOf = (tab) => [tab.url(), tab.shown(), tab.markup("rail", "result", "details")];
  await tryMutants(urlAmong(urls, /^.*?&/), open, (tab) => {
    assertWhole(textOfView(layout(tab)));
    const again = puyoTab("", {}, idlePool);
    again.open(readUrl(tab.url()));
    assert.deepEqual(screenOf(again), screenOf(tab));
  });
});

const openMonopoly = (url) => monopolyTab(url.replace("#monopoly=1&", ""));

function checkMonopoly(tab) {
  tab.stop();
  const [url, sized] = [writeUrl(tab.state), { ...tab.state, width: 600 }];
  const pieces = tab.state.question === "landing" ? [] : (tab.downloads()?.picture() ?? []);
  assertWhole(textOfView([tab.view(), pieces.map((piece) => (typeof piece === "function" ? piece(sized) : piece))]));
  const again = openMonopoly(url);
  again.stop();
  assert.deepEqual([writeUrl(again.state), again.answer()], [url, tab.answer()]);
}

test("a changed ring is refused, or draws and reopens the same", async () => {
  const urls = Object.keys(JSON.parse(fixture("markov-urls.json"))).filter((url) => url.includes("&board="));
  await tryMutants(urlAmong(urls, /^.*&board=/), openMonopoly, checkMonopoly);
});

test("a changed game or trade is refused, or draws and reopens the same", async () => {
  const urls = Object.keys(JSON.parse(fixture("monopoly-game-urls.json")));
  await tryMutants(urlAmong(urls, /^.*&from=/), openMonopoly, checkMonopoly);
});

const FILE = JSON.parse(fixture("drafts-file-v1-with-progress-v3.json"));

/** The first missed puzzle is due, whatever the date. */
const RECORD = JSON.parse(JSON.stringify(FILE.progress).replace(/"due":\d+/, '"due":0'));

function checkProgress(tab) {
  for (const task of ["learn", "practise", "puzzle", "match"]) assertWhole(tab.record(task));
  tab.choose("match");
  assertWhole(tab.markup("result", "details"));
  tab.open(readUrl(`#puyo=${Object.keys(RECORD.attempts)[0]}&task=stream&level=1`));
  miss(tab);
  assertWhole(tab.markup("result", "details"));
  tab.press("N");
  assertWhole(tab.markup("result", "details"));
  assert.deepEqual(readBackup(writeBackup(tab)).progress, progressOf(tab));
}

test("changed progress works from storage, and from a file unless that is refused", async () => {
  function open(text) {
    useProfile({ "chainlab.puyo.progress": text });
    assert.doesNotThrow(() => checkProgress(puyoTab("", {}, idlePool)));
    useProfile();
    const tab = puyoTab("", {}, idlePool);
    restoreBackup(tab, JSON.stringify({ ...FILE, drafts: [], progress: JSON.parse(text) }));
    return tab;
  }
  await tryMutants((random) => JSON.stringify(mutatedRecord(random, RECORD)), open, checkProgress);
});
