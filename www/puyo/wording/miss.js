// A miss in words: what popped, what the goal needed, and what the marked puyo show.
import { paragraph } from "../../common/format.js";
import { words } from "../../common/language.js";
import { cellName } from "./describe.js";

/** @import { Goal } from "../../pkg/puyo.js" */
/** @import { Miss } from "../core/miss.js" */

/** @param {Miss} miss */
function describeClue({ clue, cells, color }) {
  const { clues, smallGroup, loner } = words.puyo.miss;
  if (clue !== "small_group") return clue !== "nothing" && clues[clue];
  const group = { size: cells.length, color: cellName(color ?? "") };
  return cells.length > 1 ? smallGroup(group) : loner(group);
}

/** @type {(miss: Miss, goal?: Goal) => string} */
export function describeMiss(miss, { kind, n = 0, color = "any", clear } = {}) {
  const { miss: text, goals } = words.puyo;
  const { chains, lostAt, count, left, clue } = miss;
  if (clue === "topped_out") return text.clues[clue];
  return paragraph(
    chains > 0 ? text.fired({ chains }) : text.nothingPopped,
    // Any pop would do for one link, and the clue says what that takes.
    kind &&
      count !== null &&
      (kind !== "chain" || n + chains > 1) &&
      text.needs[kind]({ n, count, puyo: goals.puyo[color] }),
    clear && left > 0 && text.left({ left, puyo: goals.puyo[clear] }),
    describeClue(miss),
    lostAt !== undefined && text.lostAt({ move: lostAt }),
  );
}
