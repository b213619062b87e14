// The engine's facts about a move, in the player's words.
import { words } from "../../../common/language.js";
import { cellName } from "../../wording/describe.js";
import { formName } from "./aim.js";

/** @import { MoveMistake, MoveReason, ReviewedMove } from "../../../pkg/puyo.js" */
/** @import { Practice } from "./work.js" */

/** @param {Practice} work */
export const formInSentence = (work) => words.practise.forms.inSentence[formName(work) ?? "painted"];

/**
 * @param {Practice} work
 * @param {{ reason: MoveReason | null, chains: number, reach: number }} move
 * @param {number} had The reach before it.
 */
export function describeMove(work, { reason, chains, reach }, had) {
  const sentence = reason ? words.practise.reasons[reason] : "";
  return typeof sentence === "string" ? sentence : sentence({ form: formInSentence(work), chains, had, reach });
}

/** @type {(work: Practice, color: string | null) => string} */
export function describeSpoiling(work, color) {
  const [text, form] = [words.practise.mistakes, formInSentence(work)];
  return color ? text.neededColor({ form, color: cellName(color) }) : text.wrongColor({ form });
}

/** @type {(work: Practice, move: ReviewedMove & { mistake: MoveMistake, had: number }) => string} */
export function describeMistake(work, { mistake, reason, chains, reach, had }) {
  const text = words.practise.mistakes;
  return {
    topped_out: text.toppedOut,
    fired_early: chains < had ? text.firedPart({ chains, had }) : text.firedShort({ chains }),
    broke_form: chains > 0 ? text.poppedForm({ form: formInSentence(work) }) : describeSpoiling(work, mistake.color),
    buried: (reason === "covers_trigger" ? text.covered : text.cut)({ had, reach }),
    missed_fire: text.missedFire,
    drifted: text.drifted,
  }[mistake.kind];
}
