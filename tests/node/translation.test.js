import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import english from "../../www/locales/en.js";

const reasons = readFileSync("www/pkg/chainlab.d.ts", "utf8").match(/^export type Reason\b[^;]*/m)[0];

test("a translation that lacks a sentence, a list's item or a refusal fails the type check", () => {
  const whole = { ...english, reasons: Object.fromEntries(reasons.match(/\w+(?=")/g).map((reason) => [reason, ""])) };
  const without = (remove) => {
    const copy = structuredClone(whole);
    remove(copy);
    return `// @ts-expect-error\ncheck(${JSON.stringify(copy)});`;
  };
  const lines = [
    'import type { Translation } from "../www/locales/locale.js";',
    "declare function check(translation: Translation): void;",
    `check(${JSON.stringify(whole)});`,
    without((copy) => delete copy.puyo.pad.drop),
    without((copy) => copy.monopoly.squares.uk_name.pop()),
    without((copy) => delete copy.reasons[Object.keys(copy.reasons).find((reason) => !(reason in english.reasons))]),
  ];
  mkdirSync("target", { recursive: true });
  writeFileSync("target/translation.ts", lines.join("\n"));
  const flags = ["--ignoreConfig", "--noEmit", "--strict", "--allowJs", "--module", "nodenext"];
  const { status, stdout } = spawnSync("node_modules/.bin/tsc", [...flags, "target/translation.ts"], {
    encoding: "utf8",
  });
  assert.equal(status, 0, stdout);
});
