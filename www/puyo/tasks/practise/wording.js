// The engine's facts about a move, in the player's words.
import { words } from "../../../common/language.js";
import { cellName } from "../../wording/describe.js";
import { formName } from "./aim.js";

/** @import { MoveMistake, MoveReason, ReviewedMove } from "../../../pkg/puyo.js" */
/** @import { Practice } from "./task.js" */

/** @param {Practice} doc */
export const formInSentence = (doc) => words.practise.forms.inSentence[formName(doc) ?? "painted"];

/**
 * @param {Practice} doc
 * @param {{ reason: MoveReason | null, chains: number, reach: number }} move
 * @param {number} had The reach before it.
 */
export function describeMove(doc, { reason, chains, reach }, had) {
  const sentence = reason ? words.practise.reasons[reason] : "";
  return typeof sentence === "string" ? sentence : sentence({ form: formInSentence(doc), chains, had, reach });
}

/** @type {(doc: Practice, color: string | null) => string} */
export function describeSpoiling(doc, color) {
  const [text, form] = [words.practise.mistakes, formInSentence(doc)];
  return color ? text.neededColor({ form, color: cellName(color) }) : text.wrongColor({ form });
}

/** @type {(doc: Practice, move: ReviewedMove & { mistake: MoveMistake, had: number }) => string} */
export function describeMistake(doc, { mistake, reason, chains, reach, had }) {
  const text = words.practise.mistakes;
  return {
    topped_out: text.toppedOut,
    fired_early: chains < had ? text.firedPart({ chains, had }) : text.firedShort({ chains }),
    broke_form: chains > 0 ? text.poppedForm({ form: formInSentence(doc) }) : describeSpoiling(doc, mistake.color),
    buried: (reason === "covers_trigger" ? text.covered : text.cut)({ had, reach }),
    missed_fire: text.missedFire,
    drifted: text.drifted,
  }[mistake.kind];
}
