// The problems. Each one's view and engine are fetched when it is first shown.
import { loadEngine } from "../common/engines.js";
import * as baekjoon from "./baekjoon/kind.js";
import * as euler from "./euler/kind.js";

/** @type {<Module>(engine: import("../common/engines.js").Engine, code: Promise<Module>) => Promise<Module>} */
const withEngine = async (engine, code) => (await Promise.all([code, loadEngine(engine)]))[0];

/** @type {import("./core/state.js").State["kinds"]} */
export const KINDS = {
  baekjoon: { ...baekjoon, load: () => withEngine("puyo", import("./baekjoon/view.js")) },
  euler: { ...euler, load: () => withEngine("monopoly", import("./euler/view.js")) },
};
