// For bundlers that leave the wasm file behind, as esbuild does: here its bytes travel inside the JavaScript.
import base64 from "../../www/pkg/monopoly-base64.js";
import { bytesOf } from "../loading.js";
import init from "./index.js";

export * from "./index.js";

/** @type {typeof init} */
export default (options = { module_or_path: bytesOf(base64) }) => init(options);
