// Moving about the tree of moves, and growing it.
import { dealtQueue } from "./deal.js";
import { allLines, along, choicesAt, countMoves, lineOf, othersThan, sharedSteps } from "./lines.js";
import { commit, takeStep } from "./undo.js";

/** @import { State, Work } from "./state.js" */

/** So that the whole tree always fits a link. */
const MAX_MOVES = 5000;

/**
 * The changes that make `line` the one followed. Dealt pairs grow with the longest line, except in a puzzle.
 * @param {Work} work
 * @param {string} line
 * @param {string[]} lines
 */
function following({ queue, deal, goal }, line, lines) {
  const longest = Math.max(...[line, ...lines].map(({ length }) => length));
  return { queue: along(line, deal && !goal ? dealtQueue(deal, longest) : queue), lines: othersThan(line, lines) };
}

/**
 * Turns to a line that starts with these steps, or else starts one. No line is lost.
 * @param {State} state
 * @param {string} start
 * @param {number} [played]
 * @returns {boolean} False if the tree is full.
 */
export function follow(state, start, played = start.length) {
  const lines = allLines(state.work);
  const moves = lineOf(along(start, state.work.queue));
  const line = lines.find((line) => line.startsWith(moves)) ?? moves;
  const changes = line === lines[0] ? undefined : following(state.work, line, lines);
  if (changes && countMoves(changes) > MAX_MOVES) {
    state.message = { wording: (words) => words.puyo.messages.treeFull({ most: MAX_MOVES }), isError: true };
    return false;
  }
  if (changes) commit(state, { ...changes, played });
  else takeStep(state, { played });
  return true;
}

/**
 * The last move played, and those tried in its place.
 * @param {Work} work
 */
export const variationsOf = (work) => (work.played > 0 ? choicesAt(allLines(work), work.played - 1) : []);

/** @param {State} state */
export function nextVariation(state) {
  const choices = variationsOf(state.work);
  const followed = choices.findIndex((start) => lineOf(state.work.queue).startsWith(start));
  if (choices.length > 1) follow(state, choices[(followed + 1) % choices.length]);
}

/**
 * Removes the last move played and all that follows it, if another has been tried in its place.
 * @param {State} state
 */
export function deleteVariation(state) {
  const { work } = state;
  const start = lineOf(work.queue).slice(0, work.played);
  const kept = allLines(work).filter((line) => !line.startsWith(start));
  const sibling = kept.find((line) => sharedSteps(line, start) === work.played - 1);
  if (sibling) commit(state, following(work, sibling, kept));
}
