import { facts } from "../../core/analysis.js";
import { randomPattern } from "../../core/deal.js";
import { onFloor } from "../../core/rows.js";
import { writeInner } from "../../core/tree-text.js";

/** @typedef {keyof import("../../../locales/locale.js").Words["build"]["examples"]["names"]} ExampleName */

/** @type {Record<ExampleName, string>} The lowest rows of each field, top first. */
const EXAMPLES = {
  stairs: ".GBYR. .RGBYR .RGBYR RRGBYR",
  sandwich: "G..... R..... RBYR.. RGBY.. RGBYR. GBYRR.",
  gtr: "G..... GRBYGG GGRBYG RRBBYY",
  baekjoon: ".Y.... .YG... RRYG.. RRYGG.",
  chain18: "..BG.. R.RRG. BRGYYY BYRRYG GGRYRR GBBRYG YGGRRY YGYBBY RBRGBR BYYRYR YRRGGR YRBYGY YBGRRR",
  chain19: "YB.RB. GRGYBB GYYBBG RRBYRY RGGBBR BRRYGR RGGGRY BBRBYY BYYYBR GRBRBB BBGGGR RBRRYY GGBBYB",
};

export const FIRST_EXAMPLE = "stairs";

/** @type {(name: ExampleName) => import("../../core/task.js").Setup} */
export const example = (name) => ({ rows: onFloor(EXAMPLES[name].split(" ")), queue: [], parameters: { from: name } });

/**
 * The example that this work says it is, if it is.
 * @param {{ origin?: string, rows: string[] }} work
 */
export const exampleOf = ({ origin, rows }) =>
  /** @type {ExampleName[]} */ (Object.keys(EXAMPLES)).find(
    (name) => name === origin && String(example(name).rows) === String(rows),
  );

/**
 * A new game in which an example is the form to build. One that is a named form allows all of that form's shapes.
 * @type {(name: ExampleName) => import("../../core/task.js").Setup}
 */
export function gameAfter(name) {
  const form = facts().forms.find((form) => form === name) ?? writeInner({ rows: example(name).rows });
  return { rows: onFloor([]), queue: [], parameters: { mode: "play", pattern: String(randomPattern().pattern), form } };
}
