// The engine's facts about a move, in the player's words.

import { words } from "../../../common/language.js";
import { filledIn } from "../../../common/sentences.js";
import { pathOf } from "../../core/tree.js";
import { cellName } from "../../wording/describe.js";
import { formName } from "./aim.js";

/** @import { MoveReason, PreparedLink, Retry } from "../../../pkg/puyo.js" */
/** @import { MistakeNote } from "./review.js" */
/** @import { Practice } from "./task.js" */

/** @param {Practice} doc */
export const formInSentence = (doc) => words.practise.forms.inSentence[formName(doc) ?? "painted"];

/**
 * @param {Practice} doc
 * @param {{ reason: MoveReason | null, chains: number, reach: number, planned?: number, prepares?: PreparedLink | null }} move
 * @param {number} had The reach before it.
 */
export function describeMove(doc, { reason, chains, reach, planned = 0, prepares }, had) {
  const sentence = reason ? words.practise.reasons[reason] : "";
  const facts = { form: formInSentence(doc), chains, had, reach, planned, link: prepares?.link ?? 0 };
  return filledIn(sentence, facts);
}

/** @type {(doc: Practice, color: string | null) => string} */
export function describeSpoiling(doc, color) {
  const [text, form] = [words.practise.mistakes, formInSentence(doc)];
  return color ? text.neededColor({ form, color: cellName(color) }) : text.wrongColor({ form });
}

/** @type {(doc: Practice, note: MistakeNote) => string} */
export function describeMistake(doc, { mistake, reason, chains, reach, had, slow_loss }) {
  const text = words.practise.mistakes;
  if (slow_loss) return text.lostSlowly({ ...slow_loss, first: slow_loss.first + 1, last: slow_loss.last + 1 });
  return {
    topped_out: text.toppedOut,
    fired_early: chains < had ? text.firedPart({ chains, had }) : text.firedShort({ chains }),
    broke_form: chains > 0 ? text.poppedForm({ form: formInSentence(doc) }) : describeSpoiling(doc, mistake.color),
    buried: (reason === "covers_trigger" ? text.covered : text.cut)({ had, reach }),
    missed_fire: text.missedFire,
    drifted: had < 2 && !doc.form ? text.neverBegan : text.drifted,
  }[mistake.kind];
}

/** @type {(doc: Practice, note: MistakeNote, tried?: Retry) => string} Without a try, it speaks of the coach's move. */
export function describeRetry(doc, { mistake, retries, had, reach: left }, tried) {
  const [better] = retries.filter(({ step }) => pathOf([step]) === pathOf([mistake.better]));
  const { verdict, chains, reach } = tried ?? better;
  const sentence = words.practise.retry.verdicts[verdict];
  const facts = { form: formInSentence(doc), chains, reach, had, left, kept: better.reach };
  return filledIn(sentence, facts);
}
