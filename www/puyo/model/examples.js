import { onFloor } from "./rows.js";

/** @param {string} text The lowest rows of a field, top first. */
const field = (text) => onFloor(text.split(" "));

/** @type {Record<string, import("../../pkg/chainlab.js").Position & { note: string }>} By the name in the menu. */
export const EXAMPLES = {
  Stairs: {
    rows: field(".GBYR. .RGBYR .RGBYR RRGBYR"),
    note: "Stairs: each column of three carries the puyo that the next one lacks. Erase the corner red to see what could trigger it.",
  },
  Sandwich: {
    rows: field("G..... R..... RBYR.. RGBY.. RGBYR. GBYRR."),
    note: "Sandwich: each color is split by a filling of the one before it, and closes up when that filling pops.",
  },
  GTR: {
    rows: field("G..... GRBYGG GGRBYG RRBBYY"),
    note: "GTR: the green L holds one red away from the other three, so a chain coming down the wall turns the corner and runs along the floor.",
  },
  "Baekjoon sample": {
    rows: field(".Y.... .YG... RRYG.. RRYGG."),
    note: "The sample input of Baekjoon Online Judge problem 11559, “Puyo Puyo”. Its answer is 3.",
  },
  "18-chain": {
    rows: field("..BG.. R.RRG. BRGYYY BYRRYG GGRYRR GBBRYG YGGRRY YGYBBY RBRGBR BYYRYR YRRGGR YRBYGY YBGRRR"),
    note: "72 puyo, four to a link and none left over. It came from “Generate a chain”, which can make you another.",
  },
  "19-chain": {
    rows: field("YB.RB. GRGYBB GYYBBG RRBYRY RGGBBR BRRYGR RGGGRY BBRBYY BYYYBR GRBRBB BBGGGR RBRRYY GGBBYB"),
    note: "The longest chain of all takes 76 puyo, so it needs the hidden row, where puyo join nothing until they fall.",
  },
  Puzzle: {
    rows: field(".BB... .GGRR."),
    queue: [{ pair: "BG" }, { pair: "RB" }, { pair: "RG" }],
    goal: { kind: "chain", n: 3, clear: "any" },
    note: "Three pairs, and only one way to place them. Use the buttons by the field, or steer with the arrow keys, turn with Z and X, and drop with Down.",
  },
};
