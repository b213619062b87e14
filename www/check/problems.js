// The problems. Each one's code and engine are fetched when it is first shown.
import { loadEngine } from "../common/engines.js";

/** @type {<Module>(engine: import("../common/engines.js").Engine, code: Promise<Module>) => Promise<Module>} */
const withEngine = async (engine, code) => (await Promise.all([code, loadEngine(engine)]))[0];

/** @type {import("./core/state.js").State["kinds"]} */
export const KINDS = {
  baekjoon: { fields: /^a([1-9]|1[0-2])$/, load: () => withEngine("puyo", import("./baekjoon/view.js")) },
  euler: { fields: /^(counts|faces|visits)$/, load: () => withEngine("monopoly", import("./euler/view.js")) },
};
