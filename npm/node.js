// Node cannot fetch a file, so the engine is loaded here, and the package works without `init()`.
import { readFileSync } from "node:fs";
import { initSync } from "./index.js";

initSync({ module: readFileSync(new URL("../www/pkg/chainlab_bg.wasm", import.meta.url)) });

export * from "./index.js";
export { default } from "./index.js";
