export type { ChainlabError, Given, Reason } from "../www/pkg/chainlab.js";
export { default, initSync } from "../www/pkg/chainlab.js";
export * from "./monopoly/index.js";
export * from "./puyo/index.js";
