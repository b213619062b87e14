// For bundlers that leave the wasm file behind, as esbuild does: here its bytes travel inside the JavaScript.
import base64 from "../www/pkg/wasm-base64.js";
import { init } from "./loading.js";

export * from "./index.js";

const decode = () => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

/** @type {typeof init} */
export default (options = { module_or_path: decode() }) => init(options);
