// Match: the player against the computer. Both sides' moves are kept, so a match replays whatever becomes of the opponent.
import { Refusal } from "../../../common/refusal.js";
import { facts, stillOf } from "../../core/analysis.js";
import { firstPairs, randomPattern } from "../../core/deal.js";
import { newDoc } from "../../core/doc.js";
import { nextOpponent, readProgress } from "../../core/progress.js";
import { formatQueue } from "../../core/queue-text.js";
import { countPuyo } from "../../core/rows.js";
import { NOTHING } from "../../core/state.js";
import { pathOf } from "../../core/tree.js";
import { isFinished, lookAhead, momentOf, stepsOf } from "./line.js";

/** @import { Doc, Task, UrlData, UrlParameters } from "../../core/task.js" */
/** @typedef {typeof HELP[number]} Help */
/** @typedef {Doc & import("./line.js").Line & { task: "match", level: number, isTimed: boolean, helped?: Help }} Duel */

/** Why a match does not count: the coach was asked, a move was tried again, it came in a URL, or it was opened elsewhere. */
const HELP = /** @type {const} */ (["coach", "again", "url", "studied"]);
/** The ticks a pair that a slowed opponent may take. */
export const SLOW_PACES = [3, 4, 6];
/** Against the clock, a pair drops by itself after this many ticks. */
export const LONGEST_HOLD = 12;
const PAIRS_HANDED_OVER = 60;

/** @type {(text: string | undefined, range: { min: number, max: number }) => number | undefined} */
const numberIn = (text = "", { min, max }) =>
  /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined;

/** @type {(settings: Pick<Duel, "level"> & Partial<Duel>) => Duel} */
export const newMatch = (settings) => ({
  ...newDoc(),
  task: "match",
  ...randomPattern(),
  pace: facts().pace,
  isTimed: false,
  own: "",
  waits: [],
  theirs: "",
  played: 0,
  held: 0,
  ...settings,
});

/** @type {(data: UrlData) => Duel} Throws a refusal unless the moves make up a match. */
function read({ rows, queue, parameters }) {
  const { limits } = facts();
  const [own, pattern] = [pathOf(queue), numberIn(parameters.pattern, limits.pattern)];
  const [, theirs = "", count] = parameters.theirs?.match(/^([a-x]*)-(\d+)$/) ?? [];
  const { waits = "" } = parameters;
  const whole = newMatch({
    ...(pattern && { pattern }),
    level: numberIn(parameters.opponent, limits.opponent) ?? limits.opponent.min,
    pace: SLOW_PACES.find((pace) => String(pace) === parameters.pace) ?? facts().pace,
    isTimed: parameters.clock === "timed",
    own,
    waits: [...own].map((_, index) => Number.parseInt(waits[index] ?? "0", 36)),
    theirs: pattern ? theirs : "",
    played: own.length,
    held: numberIn(parameters.held, { min: 0, max: LONGEST_HOLD }) ?? 0,
    helped: HELP.find((help) => help === parameters.helped),
  });
  const isSound =
    countPuyo(rows) === 0 &&
    /^[\da-z]*$/.test(waits) &&
    formatQueue(queue) === formatQueue(stepsOf(whole.pattern, own)) &&
    (!own ||
      (pattern && count === String(theirs.length) && momentOf({ ...whole, played: own.length - 1 }).is_own_turn));
  if (!isSound) throw new Refusal((words) => words.match.damaged);
  // Any later moves of the opponent's could not have been made yet.
  const made = theirs.slice(0, lookAhead(whole).sides[1].placed);
  return { ...whole, theirs: made, played: numberIn(parameters.move, { min: 0, max: own.length }) ?? own.length };
}

/** @type {(doc: Duel) => UrlParameters} The pattern comes last, so that a URL that was cut short is refused. */
export const writeSettings = ({ level, isTimed, pace, pattern }) => ({
  opponent: String(level),
  clock: isTimed ? "timed" : undefined,
  pace: pace === facts().pace ? undefined : String(pace),
  pattern: String(pattern),
});

/** @type {Task<Duel>} */
export const match = {
  name: "match",
  ignoresField: true,
  read,
  start: (_, state) => newMatch({ level: nextOpponent(readProgress(state)) }),
  write(doc) {
    const { pattern, own, theirs, played, held, helped } = doc;
    const waits = doc.waits.map((ticks) => ticks.toString(36)).join("");
    return {
      rows: NOTHING.rows,
      queue: stepsOf(pattern, own),
      parameters: { waits: waits.replace(/0+$/, "") },
      view: {
        task: "match",
        theirs: own || theirs ? `${theirs}-${theirs.length}` : undefined,
        move: played < own.length ? String(played) : undefined,
        held: held ? String(held) : undefined,
        helped,
        ...writeSettings(doc),
      },
    };
  },
  timeline: (doc) => stillOf(momentOf(doc).sides[0].rows),
  turn(doc) {
    const { outcome, sides } = momentOf(doc);
    const [step, ...upcoming] = sides[0].pairs;
    return {
      id: `${doc.id} ${doc.played}`,
      rows: sides[0].rows,
      step: outcome === "playing" ? step : undefined,
      upcoming,
    };
  },
  // While the match may still count, its pairs stay secret.
  handOver: (doc) => ({
    queue:
      doc.helped || isFinished(doc)
        ? firstPairs({ pattern: doc.pattern }, doc.played + PAIRS_HANDED_OVER).slice(doc.played)
        : [],
    parameters: {},
  }),
  preview(data) {
    const doc = read(data);
    const { level, own } = doc;
    return { rows: momentOf(doc).sides[0].rows, summary: ({ match }) => match.summary({ level, moves: own.length }) };
  },
};
