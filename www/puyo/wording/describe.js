// Chains, steps and goals in words.
import { words } from "../../common/language.js";
import { soFar } from "../core/playback.js";
import { COLORS } from "../core/rows.js";

/** @import { Goal, NuisanceStep, Timeline, Step } from "../../pkg/puyo.js" */

/** @param {string} letter */
export const cellName = (letter) => /** @type {Record<string, string>} */ (words.puyo.cells)[letter];

/** The five colors' names, by letter. */
export const colorNames = () => Object.fromEntries([...COLORS].map((letter) => [letter, cellName(letter)]));

/** @param {{ chains: number, score: number }} chain */
export const describeChain = (chain) => (chain.chains ? words.puyo.chain(chain) : words.puyo.noChain);

/** @param {import("../core/task.js").Doc} doc */
export function generatedRemark({ origin = "" }) {
  const [, chains, colors, seed] = origin.match(/^(\d\d?)\.(\d)\.(\d{1,16})$/) ?? [];
  return seed && words.puyo.remarks.generated({ chains: Number(chains), colors: Number(colors), seed });
}

/** @param {NuisanceStep} step */
export const countNuisance = ({ nuisance }) => nuisance.reduce((sum, falling) => sum + falling);

/** @param {Step} step */
export function describeStep(step) {
  const { steps } = words.puyo;
  if ("nuisance" in step) {
    const places = step.nuisance.flatMap((count, x) => (count ? steps.inColumn({ count, column: x + 1 }) : []));
    return places.length ? steps.nuisanceIn({ count: countNuisance(step), places }) : steps.nuisance({ count: 0 });
  }
  const [axis, child] = [...step.pair].map(cellName);
  if (!step.column || !step.child) return steps.pair({ axis, child });
  return steps.placed[step.child]({ axis, child, column: step.column });
}

/** @param {Goal} goal */
export function describeGoal({ kind, n = 0, at_least, color = "any", clear }) {
  const { goals } = words.puyo;
  const puyo = goals.puyo[clear ?? "any"];
  if (!kind) return goals.clear({ puyo });
  const task = (at_least ? goals.atLeast : goals.exactly)[kind]({ n, puyo: goals.puyo[color] });
  return clear ? goals.quotaAndClear({ task, puyo }) : goals.quota({ task });
}

/**
 * @param {Timeline} timeline
 * @param {number} time A frame's number, or part of the way from one to the next.
 */
export function captionAt(timeline, time) {
  const { chains, frames, all_clear } = timeline;
  const { captions } = words.puyo;
  const { link } = frames[Math.ceil(time)];
  if (link === 0) return describeChain(timeline);
  if (time === frames.length - 1) return (all_clear ? captions.allClear : captions.after)(timeline);
  return captions.during({ link, chains, score: soFar(timeline, Math.ceil(time)).score });
}
