import { onFloor } from "./rows.js";

/** @import { Words } from "../../locales/locale.js" */
/** @import { Position } from "../../pkg/chainlab.js" */
/** @typedef {keyof Words["puyo"]["examples"]["names"]} ExampleName */

/** @param {string} text The lowest rows of a field, top first. */
const field = (text) => onFloor(text.split(" "));

/** @type {Record<ExampleName, Position>} */
const EXAMPLES = {
  stairs: { rows: field(".GBYR. .RGBYR .RGBYR RRGBYR") },
  sandwich: { rows: field("G..... R..... RBYR.. RGBY.. RGBYR. GBYRR.") },
  gtr: { rows: field("G..... GRBYGG GGRBYG RRBBYY") },
  baekjoon: { rows: field(".Y.... .YG... RRYG.. RRYGG.") },
  chain18: {
    rows: field("..BG.. R.RRG. BRGYYY BYRRYG GGRYRR GBBRYG YGGRRY YGYBBY RBRGBR BYYRYR YRRGGR YRBYGY YBGRRR"),
  },
  chain19: {
    rows: field("YB.RB. GRGYBB GYYBBG RRBYRY RGGBBR BRRYGR RGGGRY BBRBYY BYYYBR GRBRBB BBGGGR RBRRYY GGBBYB"),
  },
  puzzle: {
    rows: field(".BB... .GGRR."),
    queue: [{ pair: "BG" }, { pair: "RB" }, { pair: "RG" }],
    goal: { kind: "chain", n: 3, clear: "any" },
  },
};

/** @param {ExampleName} name */
export const example = (name) => ({ ...EXAMPLES[name], origin: { example: name } });

/**
 * The origin of a field that a link says is this example, if it is.
 * @param {string | null} name
 * @param {string[]} rows
 */
export function exampleNamed(name, rows) {
  const found = Object.entries(EXAMPLES).find(
    ([key, example]) => key === name && String(example.rows) === String(rows),
  );
  return found && { example: /** @type {ExampleName} */ (found[0]) };
}
