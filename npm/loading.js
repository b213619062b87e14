// Loads the engine, and says what to do when that was forgotten or the wasm is missing.
import * as engine from "../www/pkg/chainlab.js";

let isLoaded = false;

/** @type {typeof engine.default} */
export async function init(options) {
  try {
    const output = await engine.default(options);
    isLoaded = true;
    return output;
  } catch (cause) {
    if (options !== undefined) throw cause;
    throw new Error(
      `chainlab could not load its wasm (${cause}). If a bundler left it behind, copy ` +
        "node_modules/chainlab/www/pkg/chainlab_bg.wasm beside the bundle, or pass its URL: init({ module_or_path: url }).",
      { cause },
    );
  }
}

/** @type {typeof engine.initSync} */
export function initSync(options) {
  const output = engine.initSync(options);
  isLoaded = true;
  return output;
}

/** @type {(name: string, call: Function) => (...args: unknown[]) => unknown} */
function onceLoaded(name, call) {
  return (...args) => {
    if (isLoaded) return call(...args);
    throw new Error(`chainlab is not loaded yet: import init from "chainlab", and await init() before ${name}().`);
  };
}

/** The engine's functions, each of which refuses to run until the engine is loaded. */
export const functions = Object.fromEntries(
  Object.entries(engine).map(([name, call]) => [name, onceLoaded(name, call)]),
);
