// A worker is named after the tab whose handlers it runs.
import { loadEngine } from "./common/engines.js";
import { serve } from "./common/worker-server.js";

/** @type {Record<string, () => Promise<[{ handlers: import("./common/worker-server.js").Handlers }, unknown]>>} */
const TABS = {
  puyo: () => Promise.all([import("./puyo/worker.js"), loadEngine("puyo")]),
  monopoly: () => Promise.all([import("./monopoly/worker.js"), loadEngine("monopoly")]),
  check: () => Promise.all([import("./check/worker.js"), loadEngine("monopoly")]),
};

serve(/** @type {MessagePort} */ (/** @type {unknown} */ (self)), async () => (await TABS[self.name]())[0].handlers);
