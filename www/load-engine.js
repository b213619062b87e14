// Loads the engine. As `www` runs it is one file; `make dist` cuts it into a core and a part for each tab.
import init from "./pkg/chainlab.js";

/** @typedef {"puyo" | "monopoly" | "search"} Part The last has Puyo's long jobs, which only workers do. */

// `make dist` changes this line.
const IS_SPLIT = false;

/** @type {ReturnType<typeof init> | undefined} */
let core;
/** @type {Partial<Record<Part, Promise<unknown>>>} */
const loading = {};

/** @param {Part} part */
async function addPart(part) {
  const fetching = fetch(new URL(`./${part}.wasm`, import.meta.url)).then((response) => response.arrayBuffer());
  const [engine, bytes] = await Promise.all([core, fetching]);
  const { instance } = await WebAssembly.instantiate(bytes, { core: Object(engine) });
  Object.assign(Object(engine), instance.exports);
}

/** @param {Part[]} parts */
export function loadEngine(...parts) {
  core ??= init();
  for (const part of IS_SPLIT ? parts : []) {
    loading[part] ??= addPart(part).catch((error) => {
      delete loading[part];
      throw error;
    });
  }
  return Promise.all([core, ...parts.map((part) => loading[part])]);
}
