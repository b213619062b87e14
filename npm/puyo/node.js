// In Node the package works without `init()`. The wasm is imported and not read from its file, so that a bundle has it too.
import base64 from "../../www/pkg/puyo-base64.js";
import { initSync } from "./index.js";

initSync({ module: Buffer.from(base64, "base64") });

export * from "./index.js";
export { default } from "./index.js";
