// Loads an engine, and says what to do when that was forgotten or the wasm is missing.

/**
 * @typedef {import("../www/pkg/chainlab.js").InitInput} Source
 * @typedef {{ default(options?: { module_or_path: Source }): Promise<unknown>, initSync(options: never): unknown }} Engine
 */

/**
 * The engine's exports, whose functions refuse to run until it is loaded.
 * @template {Engine} Exports
 * @param {Exports} engine
 * @param {"chainlab" | "puyo" | "monopoly"} name
 * @returns {Exports}
 */
export function guarded(engine, name) {
  const entry = name === "chainlab" ? name : `chainlab/${name}`;
  let isLoaded = false;

  /** @type {Engine["default"]} */
  async function init(options) {
    try {
      const output = await engine.default(options);
      isLoaded = true;
      return output;
    } catch (cause) {
      if (options !== undefined) throw cause;
      throw new Error(
        `${entry} could not load its wasm (${cause}). If a bundler left it behind, copy ` +
          `node_modules/chainlab/www/pkg/${name}_bg.wasm beside the bundle, or pass its URL: init({ module_or_path: url }).`,
        { cause },
      );
    }
  }

  /** @type {Engine["initSync"]} */
  function initSync(options) {
    const output = engine.initSync(options);
    isLoaded = true;
    return output;
  }

  /** @type {(key: string, call: Function) => (...args: unknown[]) => unknown} */
  function onceLoaded(key, call) {
    return (...args) => {
      if (isLoaded) return call(...args);
      throw new Error(`${entry} is not loaded yet: import init from "${entry}", and await init() before ${key}().`);
    };
  }

  const functions = Object.entries(engine).map(([key, call]) => [key, onceLoaded(key, call)]);
  return { .../** @type {Exports} */ (Object.fromEntries(functions)), default: init, initSync };
}

/** @param {string} base64 */
export const bytesOf = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
