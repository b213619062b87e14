// How the tab puts things into plain words.
import { WorkerCrash } from "../../common/worker-pool.js";

/** @import { Color, Format, Goal, GoalKind, Step } from "../../pkg/chainlab.js" */

/** @type {Record<string, string>} */
export const COLOR_NAMES = { R: "red", G: "green", B: "blue", Y: "yellow", P: "purple" };

/** @type {Record<string, string>} */
export const CELL_NAMES = { ...COLOR_NAMES, O: "nuisance", H: "hard", ".": "empty" };

/** @type {Record<Format, string>} */
export const FORMAT_NAMES = {
  chainlab: "chainlab link",
  nexus: "Puyo Nexus link",
  puyop: "puyop link",
  ishikawa: "Ishikawa link",
  pon2: "pon2 link",
  text: "grid text",
};

/** @param {number} number */
export const figure = (number) => number.toLocaleString("en");

/**
 * @param {number} number
 * @param {string} noun
 */
export const count = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en").format(items);

/** @param {{ chains: number, score: number }} chain */
export const describeChain = ({ chains, score }) => (chains ? `${chains}-chain, ${figure(score)} points` : "No chain");

/** @param {Step} step */
export function describeStep(step) {
  if ("nuisance" in step) return `${step.nuisance.reduce((sum, falling) => sum + falling)} nuisance`;
  const [axis, child] = [...step.pair].map((letter) => COLOR_NAMES[letter]);
  if (!step.column || !step.child) return `${axis} and ${child}`;
  const side = { up: "above", down: "below", left: "to its left", right: "to its right" }[step.child];
  return `${axis} in column ${step.column}, ${child} ${side}`;
}

/** @param {Color} color */
const adjective = (color) => (color === "any" ? "" : `${COLOR_NAMES[color] ?? color} `);

/** @param {Goal} goal */
export function describeGoal({ kind, n = 0, at_least, color = "any", clear }) {
  const bound = at_least ? "at least" : "exactly";
  const which = adjective(color);
  /** @type {Record<GoalKind, string>} */
  const tasks = {
    chain: `fire a chain of ${bound} ${count(n, "link")}`,
    colors_at_once: `pop ${bound} ${count(n, "color")} at once`,
    count_at_once: `remove ${bound} ${n} ${which}puyo at once`,
    groups_at_once: `pop ${bound} ${count(n, `${which}group`)} at once`,
    group_size: `pop a group of ${bound} ${n} ${which}puyo`,
    total_colors: `pop ${bound} ${count(n, "color")} in total`,
    total_count: `remove ${bound} ${n} ${which}puyo in total`,
  };
  const parts = [kind && tasks[kind], clear && `clear all ${adjective(clear)}puyo`];
  return `${capitalized(parts.filter(Boolean).join(" and "))}.`;
}

/**
 * An error that is meant for the user, as the engine's are.
 * @param {string} message
 */
export const refusal = (message) => Object.assign(new Error(message), { code: "invalid_input" });

/**
 * What to tell the user of a refusal or a crashed worker. Any other error is a bug, and is thrown on.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof WorkerCrash) return `The work stopped unexpectedly; please try again. (${error.message})`;
  if (error instanceof Error && "code" in error) return capitalized(error.message);
  throw error;
}
