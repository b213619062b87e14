// What of the work on screen can be handed on.
import { timelineOf } from "./analysis.js";
import { isPlaced, unplaced } from "./lines.js";

/** @import { Contents, State } from "./state.js" */
/** @typedef {"puzzle" | "moves" | "start" | "field"} Scope */

/**
 * The scopes that make a difference here. The first gives away nothing, and leaves out nothing else.
 * @param {State} state
 * @returns {Scope[]}
 */
export function scopesOf({ work, time }) {
  const hasMoves = work.queue.some(isPlaced);
  const isPuzzle = Boolean(work.goal || work.exercise);
  const hasStart = work.queue.length > 0 || time > 0;
  /** @type {(Scope | false)[]} */
  const scopes = [isPuzzle && "puzzle", hasMoves && "moves", !isPuzzle && hasStart && "start", "field"];
  return scopes.flatMap((scope) => scope || []);
}

/**
 * @param {State} state
 * @param {Scope} scope
 * @returns {Contents}
 */
export function sharedAs({ work, time }, scope) {
  const { rows, queue, lines, goal, mode, played, deal, exercise, isAsGiven } = work;
  if (scope === "field") return { rows: timelineOf(work).frames[Math.ceil(time)].rows, isAsGiven };
  if (scope === "moves") return { rows, queue, goal, deal, ...(!goal && { lines, mode, played, isAsGiven }) };
  const start = { rows, queue: queue.map(unplaced), goal, exercise };
  if (scope === "puzzle") return { ...start, mode: goal ? undefined : "edit" };
  return { ...start, mode, isAsGiven, deal: queue.length > 0 ? deal : undefined };
}
