// The declarations are written by hand, so these tests compare them with what the engine really returns.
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

function assertTypeChecks(lines) {
  const prelude = [
    'import type * as engine from "../www/pkg/chainlab.js";',
    'import type * as published from "../npm/index.js";',
    "type Same<A, B> = [A, B, keyof A, keyof B] extends [B, A, keyof B, keyof A] ? true : false;",
  ];
  mkdirSync("target", { recursive: true });
  writeFileSync("target/declared.ts", [...prelude, ...lines].join("\n"));
  const flags = ["--ignoreConfig", "--noEmit", "--strict", "--module", "nodenext"];
  const { status, stdout } = spawnSync("node_modules/.bin/tsc", [...flags, "target/declared.ts"], { encoding: "utf8" });
  assert.equal(status, 0, stdout);
}

const union = (words) => words.map((word) => JSON.stringify(word)).join(" | ");

const COMPOUND = {
  area: "engine.Area",
  chance: "engine.Card[]",
  chest: "engine.Card[]",
  targets: "number[]",
  form: "engine.Form | engine.Grid",
};

/** Works out the type of an object that the engine takes, from its refusals of wrong keys and values. */
function acceptedType(call) {
  function refusalOf(object) {
    try {
      call(object);
    } catch (error) {
      return error;
    }
  }
  const fields = refusalOf({ "?": 1 }).params.keys.map((key) => {
    if (key in COMPOUND) return `${key}: ${COMPOUND[key]}`;
    const { reason, params } = refusalOf({ [key]: [] });
    return `${key}: ${reason === "unknown_choice" ? union(params.choices) : reason === "not_whole" ? "number" : params.wanted}`;
  });
  return `{ ${fields.join("; ")} }`;
}

test("results have exactly their declared types, and the calls' arguments have theirs", () => {
  assertTypeChecks(
    results.flatMap(([name, result]) => [
      `(${JSON.stringify(result)}) satisfies ReturnType<typeof engine.${name}>;`,
      `(${JSON.stringify(CALLS[name]).replace(/\{"0":.*?\}/, "new Uint8Array()")}) satisfies Parameters<typeof engine.${name}>;`,
    ]),
  );
});

test("options and goals are declared with exactly the keys, types and words that the engine takes", () => {
  const withOptions = Object.keys(published).filter((name) =>
    new RegExp(`function ${name}\\(.*options\\?`).test(declarations),
  );
  assert.equal(withOptions.length, 19);
  const checks = withOptions.map((name) => {
    const before = CALLS[name].slice(0, -1);
    const accepted = acceptedType((options) => engine[name](...before, options));
    return [`NonNullable<Parameters<typeof engine.${name}>[${before.length}]>`, accepted];
  });
  checks.push(["engine.Goal", acceptedType((goal) => engine.play_position({ rows: ["......"], goal }))]);
  assertTypeChecks(checks.map(([declared, accepted]) => `true satisfies Same<Required<${declared}>, ${accepted}>;`));
});

test("the package declares what it exports, and every type of the contract", () => {
  const types = readFileSync("src/wasm/api.d.ts", "utf8").match(/(?<=^export (interface|type) )\w+/gm);
  assertTypeChecks([
    `true satisfies Same<keyof typeof published, ${union(Object.keys(published))}>;`,
    `export type All = [${types.map((name) => `published.${name}`)}];`,
  ]);
});

test("the declarations and the manual list every reason, with its params", () => {
  const variants = [...readFileSync("src/error/reason.rs", "utf8").matchAll(/^ {4}([A-Z]\w+)(?: \{([^}]*)\})?,$/gm)];
  const reasons = variants.map(([, name]) => name.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase());
  assert.deepEqual(declarations.match(/^export type Reason\b[^;]*/m)[0].match(/\w+(?=")/g), reasons);
  const manual = readFileSync("docs/api.md", "utf8");
  for (const [index, [, , fields]] of variants.entries()) {
    const entry = `\`${reasons[index]}\`${fields ? ` (${fields.match(/\w+(?=:)/g).join(", ")})` : ""}`;
    assert.ok(manual.includes(entry), entry);
  }
});

test("the declarations have no any, and document every field", () => {
  assert.doesNotMatch(declarations.replace(/\/\*[\s\S]*?\*\/|\/\/.*|"[^"]*"/g, ""), /\bany\b/);
  const interfaces = declarations.match(/^export interface (?!InitOutput)[\s\S]*?^}/gm).join("\n");
  assert.doesNotMatch(interfaces, /(?<!\*\/)\n +\w+\??:.*/);
});
