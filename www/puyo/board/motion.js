// How a puyo pops, falls and lands. Each function takes how far the motion has come, from 0 to 1.

/** The part of a pop spent glowing, before the burst. */
export const GLOW = 0.5;
/** The part of a fall that the longest drop spends in the air. */
export const IN_AIR = 0.6;
const DEEPEST_SQUASH = 0.3;
/** Each shade of the glow is a picture of its own, so there are few. */
const SHADES = 6;

/** @param {number} progress */
export const glowAt = (progress) => Math.round(Math.min(progress, GLOW) * SHADES) / SHADES;

/** @param {number} progress */
export const burstAt = (progress) => Math.max(0, (progress - GLOW) / (1 - GLOW));

/** @param {number} progress From the touch on the ground. It flattens, springs up a little, and comes to rest. */
export const squashAt = (progress) =>
  progress > 0 && progress < 1 ? DEEPEST_SQUASH * Math.sin(2 * Math.PI * progress) * (1 - progress) : 0;

/**
 * All puyo fall alike, so one with less far to go lands sooner.
 * @type {(rows: number, longest: number, progress: number) => { fallen: number, squash: number }}
 */
export function fallAt(rows, longest, progress) {
  const landing = IN_AIR * Math.sqrt(rows / longest);
  return { fallen: rows * Math.min(1, progress / landing) ** 2, squash: squashAt((progress - landing) / (1 - IN_AIR)) };
}
