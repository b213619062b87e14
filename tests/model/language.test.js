import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES, loadLanguage, preferredLanguage, words } from "../../www/common/language.js";
import { readPreference } from "../../www/common/preferences.js";
import { count_chains, read_position, write_position } from "../../www/pkg/puyo.js";
import { describeGoal } from "../../www/puyo/wording/describe.js";
import { REASONS, sentencesOf } from "../locales.js";
import { assertRefused, fixture } from "./support.js";

const flatten = (tree, path = "") =>
  Object.entries(tree).flatMap(([key, entry]) =>
    typeof entry === "string" ? [[path + key, entry]] : flatten(entry, `${path}${key}.`),
  );
const slotsIn = (text) => [...new Set(text.match(/(?<=\{)\w+/g))].sort();

/** The params that the page leaves unsaid. They are English terms, or matter only to a program that calls the engine. */
const UNSAID = {
  too_small: "name",
  too_large: "name",
  wrong_type: "name wanted given",
  not_whole: "name given",
  unknown_choice: "name choices given",
  unknown_key: "name keys given",
  unreadable: "name",
  partial_grid: "bytes",
  bad_byte: "index row column byte",
  pair_outside: "column",
  cannot_hold: "format",
  not_four_bytes_a_pixel: "bytes pixels",
  damaged_link: "part",
  cut_link: "part",
  odd_total: "percent",
};
const slotsOfRefusal = (reason) =>
  REASONS[reason].filter((param) => !UNSAID[reason]?.split(" ").includes(param)).sort();

for (const code of LANGUAGES.slice(1)) {
  test(`${code} has every sentence with the English one's slots, and every refusal with the engine's params`, async () => {
    const originals = Object.fromEntries(flatten(await sentencesOf("en")));
    const translated = flatten(await sentencesOf(code));
    const needed = [...Object.keys(originals), ...Object.keys(REASONS).map((reason) => `reasons.${reason}`)];
    assert.deepEqual(translated.map(([path]) => path).sort(), [...new Set(needed)].sort());
    for (const [path, text] of translated) {
      const [group, reason] = path.split(".");
      assert.deepEqual(slotsIn(text), group === "reasons" ? slotsOfRefusal(reason) : slotsIn(originals[path]), path);
    }
  });
}

test("goals and the engine's refusals are put as each language puts them", async () => {
  const goal = { kind: "chain", n: 3, at_least: true, clear: "R" };
  const withQueue = () => write_position({ rows: ["......"], queue: [{ pair: "RG" }] }, "nexus");
  await loadLanguage("ja");
  assert.match(describeGoal(goal), /^3連鎖以上する.赤ぷよ全て消すべし$/);
  assertRefused(() => count_chains("RRX..."), /^1行目、3文字目：「X」/);
  await loadLanguage("ko");
  assertRefused(withQueue, /쯔모/);
  assertRefused(() => read_position("#puyo=1.900f"), /^12번째 글자: /);
  assert.match(words.monopoly.square.arrivals({ causes: ["가", "나", "다"] }), /가, 나, 다/);
});

test("the browser's languages choose, unless a stored preference of version 1 does", () => {
  assert.deepEqual([["de", "ja-JP", "en"], ["KO"], ["fr"]].map(preferredLanguage), ["ja", "ko", "en"]);
  const stored = JSON.parse(fixture("preferences-v1.json"));
  globalThis.localStorage = { getItem: (key) => JSON.stringify(stored[key]) };
  assert.deepEqual([preferredLanguage(["ja"]), readPreference("puyo.coach")], ["ko", true]);
});
