// The remark on a try. It says what happened, and leaves the player to find the right move.
import { paragraph } from "../../../common/format.js";
import { words } from "../../../common/language.js";
import { nextStep, standingOf } from "../../core/game.js";
import { isOver, timelineOf } from "../../core/playback.js";
import { letterAt } from "../../core/rows.js";
import { isSteeredAlong } from "../../core/solution.js";
import { cellName } from "../../wording/describe.js";
import { isHit } from "./attack.js";
import { adviceOf, hasCoach } from "./coach.js";
import { counting, hasPoppedEarly, outcomeOf } from "./course.js";

/** @import { MoveReason } from "../../../pkg/puyo.js" */
/** @import { State } from "./course.js" */

/** @type {Partial<Record<MoveReason, keyof typeof words.learn.coach.moves>>} Any other move prepares a link. */
const PLAIN_REASONS = {
  sets_up_fire: "ready",
  readies_trigger: "nearer",
  extends_tail: "longer",
  extends_head: "longer",
  adds_links: "longer",
  joins_colors: "joins",
  sets_aside: "spare",
  makes_room: "spare",
};

/** @param {State} state */
function describeFailure(state) {
  const { doc } = state;
  const text = words.learn.remarks;
  const { verdict, chains, rows } = standingOf(doc);
  if (!doc.goal) return text.elsewhere;
  if (verdict === "dead") return text.toppedOut;
  if (hasPoppedEarly(doc)) return text.tooEarly;
  if (isHit(doc) && nextStep(doc)) return text.tooSlow;
  if (chains > 0 && doc.goal.clear) return text.nuisanceLeft({ count: rows.join("").split("O").length - 1 });
  const fired = chains > 0 ? text.tooShort({ chains, links: Number(doc.goal.n) }) : text.nothingPopped;
  if (isHit(doc)) return paragraph(fired, text.hit);
  const threes = timelineOf(state).frames.at(-1)?.stalled ?? [];
  const [color, ...others] = new Set(threes.map(([cell]) => cellName(letterAt(rows, cell))));
  return paragraph(
    fired,
    color ? (others.length > 0 ? text.onlyThrees : text.onlyThree({ color })) : chains === 0 && text.takesFour,
  );
}

/** @param {State["doc"]} doc */
function describeAdvice(doc) {
  const [{ coach }, advice] = [words.learn, adviceOf(doc)];
  if (!advice?.[0]) return advice ? coach.lost : coach.thinking;
  const [{ reason, chains }] = advice;
  return chains > 0 ? coach.fires({ chains }) : coach.moves[PLAIN_REASONS[reason] ?? "prepares"];
}

/** @param {State} state */
export function remarkOn(state) {
  const { wrong, isLonger } = counting.of(state);
  if (wrong) return words.learn.remarks[isLonger ? "longer" : "shorter"]({ count: wrong });
  if (outcomeOf(state) === "failed") return describeFailure(state);
  if (isSteeredAlong(state)) return words.puyo.messages.steered;
  if (!isOver(state) || !hasCoach(state.doc)) return undefined;
  const { chains } = standingOf(state.doc);
  return paragraph(chains > 0 && words.learn.remarks.firedSome({ chains }), describeAdvice(state.doc));
}
