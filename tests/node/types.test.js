// Compares the declarations with what the engine really takes and returns.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import * as published from "chainlab";
import * as monopoly from "chainlab/monopoly";
import * as puyo from "chainlab/puyo";
import { REASONS } from "../locales.js";
import { CALLS, engine } from "./support.js";

const declarations = readFileSync("www/pkg/chainlab.d.ts", "utf8");
const results = Object.entries(CALLS)
  .filter(([name]) => name !== "count_chains_batch")
  .map(([name, args]) => [name, engine[name](...args)]);

test("the package exports the contract, and nothing of the page's", () => {
  const contract = Object.keys(CALLS).filter((name) => !name.startsWith("page_"));
  assert.deepEqual(Object.keys(published).sort(), [...contract, "default", "initSync"].sort());
});

test("each function is in one game's entry point, and answers there as it does in the whole", () => {
  for (const [name, result] of results.filter(([name]) => name in published)) {
    const answers = [puyo, monopoly].filter((game) => name in game).map((game) => game[name](...CALLS[name]));
    assert.deepEqual(answers, [result], name);
  }
});

test("a game's wasm exports nothing of the other game", () => {
  for (const [name, other] of Object.entries({ puyo: monopoly, monopoly: puyo })) {
    const exports = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(`www/pkg/${name}_bg.wasm`)));
    assert.deepEqual(
      exports.filter(({ name }) => name in other),
      [],
    );
  }
});

test("results survive JSON and postMessage", () => {
  assert.deepEqual(JSON.parse(JSON.stringify(results)), results);
  assert.deepEqual(structuredClone(results), results);
});

function assertTypeChecks(lines) {
  const prelude = [
    'import type * as engine from "../www/pkg/chainlab.js";',
    'import type * as published from "../npm/index.js";',
    'import type * as puyo from "../npm/puyo/index.js";',
    'import type * as monopoly from "../npm/monopoly/index.js";',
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
  assert.equal(withOptions.length, 22);
  const checks = withOptions.map((name) => {
    const before = CALLS[name].slice(0, -1);
    const accepted = acceptedType((options) => engine[name](...before, options));
    return [`NonNullable<Parameters<typeof engine.${name}>[${before.length}]>`, accepted];
  });
  checks.push(["engine.Goal", acceptedType((goal) => engine.play_position({ rows: ["......"], goal }))]);
  assertTypeChecks(checks.map(([declared, accepted]) => `true satisfies Same<Required<${declared}>, ${accepted}>;`));
});

test("each entry point declares what it exports", () => {
  const entries = Object.entries({ published, puyo, monopoly });
  assertTypeChecks(
    entries.map(([name, entry]) => `true satisfies Same<keyof typeof ${name}, ${union(Object.keys(entry))}>;`),
  );
});

test("the package declares every type that its functions name, and every one that it has published", () => {
  const signatures = Object.keys(published).map((name) => declarations.match(`function ${name}\\(.*`)?.[0]);
  const named = signatures.join().match(/(?<=: )(?!Uint8Array|Init|SyncInit)[A-Z]\w+/g);
  const types = [...named, ...readFileSync("tests/fixtures/published-types.txt", "utf8").match(/\w+/g)];
  assertTypeChecks([`export type All = [${types.map((name) => `published.${name}`)}];`]);
});

test("the manual lists every reason, with its params", () => {
  const manual = readFileSync("docs/api.md", "utf8");
  assert.deepEqual(REASONS.too_small, ["name", "min", "max"]);
  for (const [reason, params] of Object.entries(REASONS)) {
    const entry = `\`${reason}\`${params.length > 0 ? ` (${params.join(", ")})` : ""}`;
    assert.ok(manual.includes(entry), entry);
  }
});

test("the declarations have no any, and document every field", () => {
  assert.doesNotMatch(declarations.replace(/\/\*[\s\S]*?\*\/|\/\/.*|"[^"]*"/g, ""), /\bany\b/);
  const interfaces = declarations.match(/^export interface (?!InitOutput)[\s\S]*?^}/gm).join("\n");
  assert.doesNotMatch(interfaces, /(?<!\*\/)\n +\w+\??:.*/);
});
