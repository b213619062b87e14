import { facts } from "../../core/analysis.js";
import { randomPattern } from "../../core/deal.js";
import { onFloor } from "../../core/rows.js";
import { isExample } from "../../core/state.js";
import { writeInner } from "../../core/tree-text.js";

/** @typedef {keyof import("../../../locales/locale.js").Words["editor"]["examples"]["names"]} ExampleName */

/** @type {Record<ExampleName, string>} The lowest rows of each field, top first. */
const EXAMPLES = {
  stairs: ".GBYR. .RGBYR .RGBYR RRGBYR",
  sandwich: "G..... R..... RBYR.. RGBY.. RGBYR. GBYRR.",
  gtr: "G..... GRBYGG GGRBYG RRBBYY",
  baekjoon: ".Y.... .YG... RRYG.. RRYGG.",
  chain18: "..BG.. R.RRG. BRGYYY BYRRYG GGRYRR GBBRYG YGGRRY YGYBBY RBRGBR BYYRYR YRRGGR YRBYGY YBGRRR",
  chain19: "YB.RB. GRGYBB GYYBBG RRBYRY RGGBBR BRRYGR RGGGRY BBRBYY BYYYBR GRBRBB BBGGGR RBRRYY GGBBYB",
};

/** @type {(name: ExampleName) => import("../../core/task.js").UrlData} */
export const example = (name) => ({ rows: onFloor(EXAMPLES[name].split(" ")), queue: [], parameters: { from: name } });

/** What a first visit shows. */
export const WELCOME = { ...example("stairs"), parameters: { from: "welcome" } };

/**
 * The example that this document came from, if it is unchanged.
 * @param {{ origin?: string, rows: string[] }} doc
 */
export const exampleOf = (doc) =>
  /** @type {ExampleName[]} */ (Object.keys(EXAMPLES)).find((name) => isExample(doc, example(name)));

/**
 * A new game with an example as the form to build. If the engine knows the form by name, any of its shapes will do.
 * @type {(name: ExampleName) => import("../../core/task.js").UrlData}
 */
export function gameAfter(name) {
  const form = facts().forms.find((form) => form === name) ?? writeInner({ rows: example(name).rows });
  return {
    rows: onFloor([]),
    queue: [],
    parameters: { task: "practise", pattern: String(randomPattern().pattern), form },
  };
}
