// The declarations are written by hand, so they are held against what the engine really returns.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import * as published from "chainlab";
import { CALLS, engine } from "./support.js";

const declarations = readFileSync("www/pkg/chainlab.d.ts", "utf8");
const results = Object.entries(CALLS)
  .filter(([name]) => name !== "count_chains_batch")
  .map(([name, args]) => [name, engine[name](...args)]);

test("the package exports the contract, and nothing of the page's", () => {
  const contract = Object.keys(CALLS).filter((name) => !name.startsWith("page_"));
  assert.deepEqual(Object.keys(published).sort(), [...contract, "default", "initSync"].sort());
});

test("results survive JSON and postMessage", () => {
  assert.deepEqual(JSON.parse(JSON.stringify(results)), results);
  assert.deepEqual(structuredClone(results), results);
});

test("results have exactly their declared types", () => {
  const checks = results.map(
    ([name, result]) => `(${JSON.stringify(result)}) satisfies ReturnType<typeof engine.${name}>;`,
  );
  mkdirSync("target", { recursive: true });
  writeFileSync("target/results.ts", ['import type * as engine from "../www/pkg/chainlab.js";', ...checks].join("\n"));
  const flags = ["--ignoreConfig", "--noEmit", "--strict", "--module", "nodenext"];
  const { status, stdout } = spawnSync("node_modules/.bin/tsc", [...flags, "target/results.ts"], { encoding: "utf8" });
  assert.equal(status, 0, stdout);
});

test("the declarations have no any, and document every field", () => {
  assert.doesNotMatch(declarations.replace(/\/\*[\s\S]*?\*\/|\/\/.*|"[^"]*"/g, ""), /\bany\b/);
  const interfaces = declarations.match(/^export interface (?!InitOutput)[\s\S]*?^}/gm).join("\n");
  assert.doesNotMatch(interfaces, /(?<!\*\/)\n +\w+\??:.*/);
});
