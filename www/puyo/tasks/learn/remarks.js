// What is said of a try: what happened, and not what should have.
import { paragraph } from "../../../common/format.js";
import { words } from "../../../common/language.js";
import { standingOf } from "../../core/game.js";
import { isOver, timelineOf } from "../../core/playback.js";
import { letterAt } from "../../core/rows.js";
import { playableLine } from "../../core/tree.js";
import { cellName } from "../../wording/describe.js";
import { adviceOf, hasCoach } from "./coach.js";
import { counting, outcomeOf } from "./course.js";

/** @import { MoveReason } from "../../../pkg/chainlab.js" */
/** @import { State } from "./course.js" */

/** @type {Partial<Record<MoveReason, keyof typeof words.learn.coach>>} Any other move prepares a link. */
const PLAIN_REASONS = {
  fires: "fires",
  sets_up_fire: "ready",
  readies_trigger: "ready",
  extends_tail: "longer",
  extends_head: "longer",
  adds_links: "longer",
  joins_colors: "joins",
  sets_aside: "spare",
  makes_room: "spare",
};

/** @param {State} state */
function describeFailure(state) {
  const { work } = state;
  const text = words.learn.remarks;
  const { verdict, chains, rows } = standingOf(work);
  if (!work.goal) return text.elsewhere;
  if (verdict === "dead") return text.toppedOut;
  const line = playableLine(work.root).slice(0, work.played + 1);
  const hasPopped = line.some(({ standing }) => standing.chains > 0);
  if (hasPopped && work.goal.clear) return text.nuisanceLeft({ count: rows.join("").split("O").length - 1 });
  if (line.slice(0, -1).some(({ standing }) => standing.chains > 0)) return text.tooEarly;
  const threes = timelineOf(state).frames.at(-1)?.stalled ?? [];
  const colors = [...new Set(threes.map(([cell]) => cellName(letterAt(rows, cell))))];
  return paragraph(
    hasPopped ? text.tooShort({ chains, links: Number(work.goal.n) }) : text.nothingPopped,
    colors.length > 0 && text.onlyThree({ colors }),
  );
}

/** @param {State} state */
function describeAdvice(state) {
  const { work } = state;
  const [{ coach, remarks }, advice, { chains }] = [words.learn, adviceOf(work), standingOf(work)];
  const said = advice
    ? advice[0]
      ? coach[PLAIN_REASONS[advice[0].reason] ?? "prepares"]
      : coach.lost
    : coach.thinking;
  return paragraph(chains > 0 && remarks.firedSome({ chains }), said);
}

/** @param {State} state */
export function remarkOn(state) {
  const { wrong, isLonger } = counting.of(state);
  if (wrong) return words.learn.remarks[isLonger ? "longer" : "shorter"]({ count: wrong });
  if (outcomeOf(state) === "failed") return describeFailure(state);
  return isOver(state) && hasCoach(state.work) ? describeAdvice(state) : undefined;
}
