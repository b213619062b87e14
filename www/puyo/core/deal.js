import { page_pattern_opening, page_random_queue, pattern_queue } from "../../pkg/puyo.js";
import { facts } from "./analysis.js";

/** @import { Step } from "../../pkg/puyo.js" */
/**
 * One of the real game's patterns, or random pairs.
 * @typedef {{ pattern: number } | { seed: number, colors: number }} Deal
 */

export const USUAL_COLORS = 4;
const DEALT_AHEAD = 24;

/** @param {Deal} deal URLs and progress store its name. */
export const dealName = (deal) => ("seed" in deal ? `${deal.colors}.${deal.seed}` : String(deal.pattern));

/** A seed short enough to read out. */
export const randomSeed = () => Math.floor(Math.random() * 1e6);

/** @param {string} [opening] The shape of the first two pairs, such as AABB. */
export function randomPattern(opening) {
  const pattern = 1 + Math.floor(Math.random() * facts().limits.pattern.max);
  return { pattern: opening ? page_pattern_opening(pattern, opening) : pattern };
}

/** @type {(deal: Deal, length: number) => Step[]} */
export function firstPairs(deal, length) {
  if ("seed" in deal) return page_random_queue(deal.seed, deal.colors, length);
  const pairs = pattern_queue(deal.pattern);
  return Array.from({ length }, (_, index) => pairs[index % pairs.length]);
}

/**
 * Enough pairs to play this far and see ahead.
 * @param {Deal} deal
 * @param {number} played
 * @param {Step[]} [dealt] The pairs that were dealt before.
 */
export function dealtQueue(deal, played, dealt = []) {
  const length = Math.min(played + DEALT_AHEAD, facts().limits.steps);
  return dealt.length < length ? firstPairs(deal, length) : dealt;
}

/** @param {Step[]} queue */
export const colorsIn = (queue) =>
  [...new Set(queue.flatMap((step) => ("pair" in step ? [...step.pair] : [])))].join("");
