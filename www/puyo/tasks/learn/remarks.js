// The remark on a try. It says what happened, and leaves the player to find the right move.

import { paragraph } from "../../../common/format.js";
import { words } from "../../../common/language.js";
import { filledIn } from "../../../common/sentences.js";
import { play_position } from "../../../pkg/puyo.js";
import { nextStep, standingOf } from "../../core/game.js";
import { missOf } from "../../core/miss.js";
import { isOver } from "../../core/playback.js";
import { isSteeredAlong } from "../../core/solution.js";
import { describeMiss } from "../../wording/miss.js";
import { isHit } from "./attack.js";
import { adviceOf, hasCoach } from "./coach.js";
import { counting, outcomeOf } from "./course.js";
import { solutionOf, stageAt } from "./task.js";

/** @import { MoveReason } from "../../../pkg/puyo.js" */
/** @import { State } from "./course.js" */

/** @type {Partial<Record<MoveReason, keyof typeof words.learn.coach.moves>>} Any other move is the best that the coach sees. */
const PLAIN_REASONS = {
  sets_up_fire: "ready",
  readies_trigger: "nearer",
  builds_form: "base",
  completes_form: "base",
  extends_tail: "tail",
  extends_head: "head",
  adds_links: "longer",
  builds_on_trigger: "covers",
  reshapes_chain: "reshapes",
  prepares_head: "prepares",
  prepares_tail: "prepares",
  prepares_link: "prepares",
  joins_colors: "joins",
  sets_aside: "spare",
  makes_room: "clears",
};

/** @type {(doc: State["doc"]) => boolean} Whether only the last move of the lesson's own solution pops anything. */
const popsLast = (doc) =>
  play_position({ rows: doc.rows, queue: solutionOf(stageAt(doc)).slice(0, -1) }).moves.every(
    ({ chains }) => chains === 0,
  );

/** @param {State["doc"]} doc */
function describeFailure(doc) {
  const [text, miss] = [words.learn.remarks, missOf(doc)];
  if (!doc.goal) return text.elsewhere;
  if (!isHit(doc))
    return miss && paragraph(describeMiss(miss, doc.goal), miss.clue === "too_soon" && popsLast(doc) && text.popLast);
  // The nuisance lies over whatever there was to look at.
  return nextStep(doc) || !miss
    ? text.tooSlow
    : paragraph(describeMiss({ ...miss, clue: "nothing", lostAt: undefined }, doc.goal), text.hit);
}

/** @param {State["doc"]} doc */
function describeAdvice(doc) {
  const [{ coach }, advice] = [words.learn, adviceOf(doc)];
  if (!advice?.[0]) return advice ? coach.lost : coach.thinking;
  const [{ reason, chains, planned, prepares }] = advice;
  const sentence = reason === "fires" ? coach.fires : coach.moves[PLAIN_REASONS[reason] ?? "best"];
  return filledIn(sentence, { chains, planned, link: prepares?.link ?? 0 });
}

/** @param {State} state */
export function remarkOn(state) {
  const { wrong, isLonger } = counting.of(state);
  if (wrong) return words.learn.remarks[isLonger ? "longer" : "shorter"]({ count: wrong });
  if (outcomeOf(state) === "failed") return describeFailure(state.doc);
  if (isSteeredAlong(state)) return words.puyo.messages.steered;
  if (!isOver(state) || !hasCoach(state.doc)) return undefined;
  const { chains } = standingOf(state.doc);
  return paragraph(chains > 0 && words.learn.remarks.firedSome({ chains }), describeAdvice(state.doc));
}
