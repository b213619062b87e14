// Work as a link: the engine's own, and after it what only the page knows. docs/storage.md lists the parameters.
import { unlessRefused } from "../../common/refusal.js";
import { play_position, read_position, write_position } from "../engine.js";
import { firstPairs } from "../model/deal.js";
import { exampleNamed } from "../model/examples.js";
import { isPlaced, unplaced } from "../model/lines.js";
import { COLORS, WIDTH } from "../model/rows.js";
import { positionOf } from "../model/state.js";
import { readLines, writeLines } from "./lines-text.js";

/** @import { Format, Position, Step } from "../../pkg/chainlab.js" */
/** @import { Deal } from "../model/deal.js" */
/** @import { Contents, Origin } from "../model/state.js" */

const MARK = "#puyo=";

/** @param {Record<string, string | number | false | undefined>} values */
const parameters = (values) =>
  Object.entries(values)
    .map(([name, value]) => (value || value === 0 ? `&${name}=${value}` : ""))
    .join("");

/** @param {Origin} origin */
function writeOrigin(origin) {
  if ("isPlan" in origin) return "plan";
  return "example" in origin ? origin.example : `${origin.chains}.${origin.colors}.${origin.seed}`;
}

/**
 * Pairs that were dealt and not played are left out: looking at Play is not an edit, and the seed gives them again.
 * @param {Contents} work
 */
export function writeLink(work) {
  const { queue = [], lines, goal, awaitsGoal, deal, mode, played, exercise, guess, answer, origin, isAsGiven } = work;
  const kept = deal && !goal && !queue.some(isPlaced) ? [] : queue;
  const content = parameters({
    lines: lines && writeLines(lines, queue),
    find: exercise,
    answer: answer && write_position({ rows: ["......"], queue: answer }, "chainlab").slice(MARK.length),
  });
  const view = parameters({
    mode: awaitsGoal ? "puzzle" : mode !== (kept.length > 0 ? "play" : "edit") && mode,
    move: played || undefined,
    deal: deal && "seed" in deal && `${deal.colors}.${deal.seed}`,
    pattern: deal && "pattern" in deal && deal.pattern,
    floating: isAsGiven && "stay",
    guess: guess && `${guess.color}${guess.column}`,
    from: origin && writeOrigin(origin),
  });
  return { content: write_position(positionOf({ ...work, queue: kept }), "chainlab") + content, view };
}

/**
 * The deal, if the engine knows it and it gives these pairs.
 * @param {Deal} deal
 * @param {Step[]} queue
 */
function checked(deal, queue) {
  const dealt = unlessRefused(() => firstPairs(deal, queue.length));
  return JSON.stringify(dealt) === JSON.stringify(queue.map(unplaced)) ? deal : undefined;
}

/**
 * What the parameters say. One that makes no sense is passed over, since the field is whole without it.
 * @param {string} text
 * @param {Required<Pick<Position, "rows" | "queue">>} position
 * @returns {Partial<Contents>}
 */
function readParameters(text, position) {
  const query = new URLSearchParams(
    text
      .replace(/&amp;|%26/gi, "&")
      .replace(/%3D/gi, "=")
      .match(/#puyo=[^&]*([\w&=.-]*)/)?.[1],
  );
  /** @type {(name: string, pattern: RegExp) => string[]} */
  const parts = (name, pattern) => query.get(name)?.match(pattern)?.slice(1) ?? [];
  const [mode] = parts("mode", /^(edit|play|puzzle)$/);
  const [played, exercise, pattern] = ["move", "find", "pattern"].map((name) =>
    Number(parts(name, /^(\d{1,5})$/)[0] ?? 0),
  );
  const [colors, seed] = parts("deal", /^(\d)\.(\d+)$/).map(Number);
  const [color, column] = parts("guess", new RegExp(`^([${COLORS}])([1-${WIDTH}])$`));
  const generated = parts("from", /^(\d\d?)\.(\d)\.(\d{1,16})$/).map(Number);
  const [answer, lines, from] = ["answer", "lines", "from"].map((name) => query.get(name));
  const deal = pattern ? { pattern } : colors ? { seed, colors } : undefined;
  return {
    mode: /** @type {Contents["mode"]} */ (mode === "puzzle" ? "play" : mode),
    awaitsGoal: mode === "puzzle" || undefined,
    lines: lines === null ? undefined : readLines(lines, position.queue),
    played,
    exercise: exercise || undefined,
    guess: exercise && color ? { color, column: Number(column) } : undefined,
    deal: deal && checked(deal, position.queue),
    isAsGiven: query.get("floating") === "stay" || undefined,
    answer: answer ? read_position(MARK + answer).queue : undefined,
    origin: generated.length
      ? { chains: generated[0], colors: generated[1], seed: generated[2] }
      : from === "plan"
        ? { isPlan: true }
        : exampleNamed(from, position.rows),
  };
}

/**
 * Reads a grid or any link, just as it stands. Throws the engine's refusal.
 * @param {string} text
 * @returns {Contents & { format: Format, queue: Step[] }}
 */
export function readLink(text) {
  const position = read_position(text);
  return { ...position, ...(position.format === "chainlab" && readParameters(text, position)) };
}

/**
 * Work that came from somebody else: a puzzle's moves are put aside as its answer, and an exercise has no guess.
 * @template {Contents & { queue: Step[] }} Read
 * @param {Read} work
 * @returns {Read}
 */
export function unspoiled(work) {
  const { queue, goal } = work;
  if (!goal || !queue.some(isPlaced)) return { ...work, guess: undefined };
  const isBetter = !work.answer || play_position(positionOf(work)).verdict === "solved";
  return {
    ...work,
    guess: undefined,
    lines: undefined,
    played: 0,
    queue: queue.map(unplaced),
    answer: isBetter ? queue : work.answer,
  };
}
