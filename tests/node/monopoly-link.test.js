import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readLink, writeLink } from "../../www/monopoly/io/link.js";

const KEPT_LINKS = JSON.parse(readFileSync(new URL("../fixtures/monopoly-links.json", import.meta.url), "utf8"));
const SIZE = "faces=6&games=10&turns=10";

test("links of version 1 read and write as they always have", () => {
  for (const { link, request } of KEPT_LINKS) {
    assert.deepEqual(readLink(link), request);
    assert.equal(writeLink(request), link);
  }
});

test("the manual's example link reads", () => {
  const manual = readFileSync(new URL("../../docs/monopoly.md", import.meta.url), "utf8");
  const [link] = manual.match(/^#monopoly=.*$/m);
  assert.equal(writeLink(readLink(link)), link);
});

test("a link that a mail program has percent-encoded reads the same", () => {
  const [{ link, request }] = KEPT_LINKS;
  assert.deepEqual(readLink(link.replaceAll("=", "%3D").replaceAll("&", "%26")), request);
});

test("a newer version is told from damage", () => {
  assert.throws(() => readLink("#monopoly=2&anything"), /newer version/);
  const damaged = ["#monopoly=", `#monopoly=0&${SIZE}`, "#monopoly=1&faces=6&gam", `#monopoly=1&${SIZE}&faces=4`];
  for (const link of [...damaged, "#monopoly=%E0%A4%A"]) assert.throws(() => readLink(link), /damaged/, link);
});

test("a huge link is refused unread", () => {
  assert.throws(() => readLink(`#monopoly=1&${SIZE}&seed=${"1".repeat(1e6)}`), /far longer/);
});

test("odd names and values reach the engine as they are, for it to refuse", () => {
  const { faces, options } = readLink("#monopoly=1&faces=0x6&games=1&turns=1&__proto__=1&seed=");
  assert.equal(faces, "0x6");
  assert.deepEqual(Object.entries(options), [
    ["__proto__", 1],
    ["seed", ""],
  ]);
});
