import { page_random_queue } from "../engine.js";
import { facts } from "./facts.js";

export const USUAL_COLORS = 4;
const DEALT_AHEAD = 24;

/** A seed short enough to read out. */
export const randomSeed = () => Math.floor(Math.random() * 1e6);

/**
 * @param {import("./state.js").Deal} deal
 * @param {number} played
 */
export function dealtQueue({ seed, colors }, played) {
  return page_random_queue(seed, colors, Math.min(played + DEALT_AHEAD, facts().limits.steps));
}
