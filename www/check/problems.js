// The problems. Each one's UI and engine are fetched when it is first shown.
import { loadEngine } from "../common/engines.js";
import * as baekjoon from "./baekjoon/problem.js";
import * as euler from "./euler/problem.js";

/** @type {<Module>(engine: import("../common/engines.js").Engine, code: Promise<Module>) => Promise<Module>} */
const withEngine = async (engine, code) => (await Promise.all([code, loadEngine(engine)]))[0];

/** @type {Record<import("./core/state.js").Doc["problem"], import("./core/state.js").Problem>} */
export const PROBLEMS = {
  baekjoon: { ...baekjoon, load: () => withEngine("puyo", import("./baekjoon/ui.js")) },
  euler: { ...euler, load: () => withEngine("monopoly", import("./euler/ui.js")) },
};
