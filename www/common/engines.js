// Each game has an engine of its own, which is fetched when it is first needed.

const ENGINES = {
  puyo: () => import("../pkg/puyo.js"),
  monopoly: () => import("../pkg/monopoly.js"),
};

/** @typedef {keyof typeof ENGINES} Engine */

/** @type {Partial<Record<Engine, Promise<unknown>>>} Starting an engine twice would replace its memory while in use. */
const loading = {};

/**
 * The engine's functions work once this has resolved. A load that failed is tried again at the next call.
 * @param {Engine} name
 */
export function loadEngine(name) {
  loading[name] ??= ENGINES[name]()
    .then(async ({ default: init }) => void (await init()))
    .catch((error) => {
      delete loading[name];
      throw error;
    });
  return loading[name];
}
