// Cuts the engine into a core and parts, so that a tab fetches only the code that it can run, and no code comes twice.
//
// A function goes to a part if only that part's exports reach it. So the core never calls into a part, and a part is a
// plain module that imports the core's memory and functions. Binaryen's npm build has no wasm-split, hence this file.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const FEATURES = [
  "simd",
  "bulk-memory",
  "reference-types",
  "multivalue",
  "sign-ext",
  "nontrapping-float-to-int",
  "mutable-globals",
];

/**
 * @param {string} tool
 * @param {string | Uint8Array} input
 * @param {string[]} flags
 */
function binaryen(tool, input, ...flags) {
  const folder = mkdtempSync(join(tmpdir(), "chainlab-"));
  const [from, to] = [join(folder, "in"), join(folder, "out")];
  writeFileSync(from, input);
  const program = fileURLToPath(new URL(`../node_modules/.bin/${tool}`, import.meta.url));
  execFileSync(process.execPath, [program, from, "-o", to, ...FEATURES.map((name) => `--enable-${name}`), ...flags]);
  const output = readFileSync(to);
  rmSync(folder, { recursive: true });
  return output;
}

/** @param {string[]} fields */
const assemble = (fields) => binaryen("wasm-as", `(module ${fields.join("\n")})`);

/** @param {string} field */
const nameOf = (field) => field.match(/\$[\w$]+/)?.[0] ?? "";

/**
 * @param {Uint8Array} wasm
 * @param {Record<string, (name: string) => boolean>} parts Which exports each has. One that none claims is left out.
 * @returns {Record<string, Uint8Array>} The parts, and `core`.
 */
export function splitEngine(wasm, parts) {
  const fields = String(binaryen("wasm-dis", wasm))
    .replace(/\)\s*$/, "")
    .split(/\n (?=\()/)
    .slice(1);
  /** @param {string} kinds */
  const only = (kinds) => fields.filter((field) => new RegExp(`^\\((${kinds}) `).test(field));
  const functions = new Map([...only("import"), ...only("func")].map((field) => [nameOf(field), field]));
  /** @param {string} name */
  const callees = (name) => functions.get(name)?.match(/(?<=\(call )\$[\w$]+/g) ?? [];

  /** @param {string[]} roots */
  function reachedFrom(roots) {
    const reached = new Set(roots);
    for (const name of reached) for (const callee of callees(name)) reached.add(callee);
    return reached;
  }

  /** @param {(name: string) => boolean} isWanted */
  const exportsWith = (isWanted) => only("export").filter((field) => isWanted(field.split('"')[1]));
  /** @param {string[]} exports */
  const functionsIn = (exports) => exports.filter((field) => field.includes("(func ")).map(nameOf);
  const ownExports = exportsWith((name) => name === "memory" || name.startsWith("__"));
  const inTable = only("elem").flatMap((field) => field.split("func")[1].match(/\$[\w$]+/g) ?? []);
  const reaches = Object.values(parts).map((claims) => reachedFrom(functionsIn(exportsWith(claims))));
  const isShared = (/** @type {string} */ name) => reaches.filter((reached) => reached.has(name)).length > 1;
  const core = reachedFrom([
    ...only("import").map(nameOf),
    ...functionsIn(ownExports),
    ...inTable,
    ...[...functions.keys()].filter(isShared),
  ]);

  /** @type {Map<string, string>} What the core lends, by a short name. */
  const lent = new Map();
  /** @param {string} field */
  function borrowed(field) {
    const [, kind, name] = field.match(/\((func|memory|table|global) (\$[\w$]+)/) ?? [];
    const id = kind[0] + name.replace(/\$\w+\$/, "i").replace("$", "");
    lent.set(id, `(export "${id}" (${kind} ${name}))`);
    const type = {
      func:
        field
          .split("\n")[0]
          .match(/\((param|result) [^)]*\)/g)
          ?.join(" ") ?? "",
      global: field.match(/\(mut \w+\)|i32/)?.[0],
    }[kind];
    return `(import "core" "${id}" ${type === undefined ? field : `(${kind} ${name} ${type})`})`;
  }

  /** @param {(name: string) => boolean} isIn */
  const bodies = (isIn) => only("func").filter((field) => isIn(nameOf(field)));
  const modules = Object.entries(parts).map(([part, claims], index) => {
    const own = [...reaches[index]].filter((name) => !core.has(name));
    const exports = exportsWith(claims);
    const needed = new Set([...own.flatMap(callees), ...functionsIn(exports)].filter((name) => core.has(name)));
    const imports = [...only("memory|table|global"), ...[...needed].map((name) => functions.get(name) ?? "")];
    return [
      part,
      assemble([...only("type"), ...imports.map(borrowed), ...exports, ...bodies((name) => own.includes(name))]),
    ];
  });
  const rest = [...only("type|import|global|memory|data|table|elem"), ...ownExports, ...lent.values()];
  return Object.fromEntries([["core", assemble([...rest, ...bodies((name) => core.has(name))])], ...modules]);
}
