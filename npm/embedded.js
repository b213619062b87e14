// For bundlers that leave the wasm file behind, as esbuild does: here its bytes travel inside the JavaScript.
import base64 from "../www/pkg/chainlab-base64.js";
import init from "./index.js";
import { bytesOf } from "./loading.js";

export * from "./index.js";

/** @type {typeof init} */
export default (options = { module_or_path: bytesOf(base64) }) => init(options);
