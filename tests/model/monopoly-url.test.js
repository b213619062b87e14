import "./dom.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { checkRequest } from "../../www/monopoly/core/settings.js";
import { readUrl as readAmong, urlProblem, writeRun, writeUrl } from "../../www/monopoly/exchange/url.js";
import { QUESTIONS } from "../../www/monopoly/questions/list.js";
import { monopolyTab } from "./monopoly.js";
import { assertRefused, fixture, said } from "./support.js";

const KEPT_URLS = JSON.parse(fixture("monopoly-urls.json"));
const SIZE = "faces=6&games=10&turns=10";
const readUrl = (url) => readAmong(url, QUESTIONS);

test("URLs of version 1 read and write as they always have", () => {
  for (const { link: url, request } of KEPT_URLS) {
    assert.deepEqual(readUrl(url).request, request);
    assert.equal(writeRun(request), url);
  }
});

test("the manual's example URL reads", () => {
  const manual = readFileSync(new URL("../../docs/storage.md", import.meta.url), "utf8");
  const [url] = manual.match(/^#monopoly=.*$/m);
  const { state, stop } = monopolyTab(url.replace("#monopoly=1&", ""));
  stop();
  assert.equal(writeUrl(state), url);
});

test("a newer version is told from damage", () => {
  assertRefused(() => readUrl("#monopoly=2&anything"), /newer version/);
  const damaged = ["#monopoly=", `#monopoly=0&${SIZE}`, "#monopoly=1&faces=6&gam", `#monopoly=1&${SIZE}&faces=4`];
  for (const url of [...damaged, "#monopoly=%E0%A4%A"]) assertRefused(() => readUrl(url), /damaged/);
});

test("a huge URL is refused unread", () => {
  assertRefused(() => readUrl(`#monopoly=1&${SIZE}&seed=${"1".repeat(1e6)}`), /far longer/);
});

test("odd names and values reach the engine as they are, for it to refuse", () => {
  const { faces, options } = readUrl("#monopoly=1&faces=0x6&games=1&turns=1&__proto__=1&seed=x").request;
  assert.equal(faces, "0x6");
  assert.deepEqual(Object.entries(options), [
    ["__proto__", 1],
    ["seed", "x"],
  ]);
});

test("a seed without digits is no seed", () => {
  for (const seed of ["seed=", "seed", "seed=%20"])
    assert.deepEqual(readUrl(`#monopoly=1&${SIZE}&${seed}`).request.options, {});
});

test("a URL that the engine refuses names the setting at fault in the page's words", () => {
  for (const [fields, sentence] of [
    [`${SIZE}&jail=<img src=x>`, /Leaving jail: .*<img src=x>/],
    [`${SIZE}&__proto__=1`, /unknown/],
    [`${SIZE}&jail=wait&jail_ends_turn=false`, /Jail ends the turn: A player can wait in jail only if/],
    ["faces=6&games=1000000&turns=1000000", /Games: .*at most 100,000,000,000/],
  ]) {
    assert.throws(
      () => checkRequest(readUrl(`#monopoly=1&${fields}`).request),
      (error) => assert.match(said({ message: urlProblem(error) }), sentence) ?? true,
    );
  }
});
