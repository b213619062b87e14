// A match's moves, and what the engine makes of them. The player is the first side.
import { rememberEach, rememberLast } from "../../../common/remember.js";
import { page_match_moment, pattern_queue, play_match } from "../../../pkg/puyo.js";
import { facts } from "../../core/analysis.js";
import { placed } from "../../core/tree.js";

/** @import { Match, MatchMove, Step } from "../../../pkg/puyo.js" */

/**
 * The moves of each side have a letter each, as in a game's tree.
 * @typedef {object} Line
 * @property {number} pattern It deals the pairs, and decides where nuisance falls.
 * @property {number} pace The opponent's ticks a pair.
 * @property {string} own
 * @property {number[]} waits The ticks that the player waited before each move.
 * @property {string} theirs
 * @property {number} played How many of the player's moves lead to the moment on screen.
 * @property {number} held The ticks for which the pair after the last move has been held.
 */

const pairsOf = rememberLast(pattern_queue);

/** @type {(pattern: number, path: string) => Step[]} */
export function stepsOf(pattern, path) {
  const pairs = pairsOf(pattern);
  return [...path].map((letter, index) => placed(pairs[index % pairs.length], letter));
}

/** @type {(ticks: number) => MatchMove[]} */
const waiting = (ticks) => (ticks > 0 ? [{ wait: ticks }] : []);

/** @param {Line} line */
export const isAtEnd = ({ own, played }) => played === own.length;

/** @type {(line: Line, held?: number) => Match} The match up to the move on screen, and then this much waiting. */
export function matchOf(line, held = isAtEnd(line) ? line.held : 0) {
  const { pattern, pace, waits, played } = line;
  const own = stepsOf(pattern, line.own.slice(0, played)).flatMap((step, index) => [...waiting(waits[index]), step]);
  return {
    pairs: pairsOf(pattern),
    seed: pattern,
    pace: [facts().pace, pace],
    moves: [[...own, ...waiting(held)], stepsOf(pattern, line.theirs)],
  };
}

/** The player's next turn, or the end. While the opponent thinks, it is as near to that as is known. */
export const momentOf = rememberEach((/** @type {Line} */ line) => page_match_moment(matchOf(line)));

export const momentAt = rememberLast((/** @type {Line} */ line, /** @type {number} */ tick) =>
  page_match_moment(matchOf(line), tick),
);

/** The same match after its last move. */
export const wholeOf = rememberEach((/** @type {Line} */ line) =>
  isAtEnd(line) ? line : { ...line, played: line.own.length },
);

/** @param {Line} line */
export const isFinished = (line) => momentOf(wholeOf(line)).outcome !== "playing";

/**
 * The match up to the first tick at which the pair in hand could land. The opponent cannot see that pair before then,
 * so it can make its moves up to there while the player is still thinking.
 */
export const lookAhead = rememberEach((/** @type {Line} */ line) => {
  const match = matchOf(wholeOf(line), Math.max(facts().pace, line.held + 1));
  return { match, ...play_match(match) };
});

/**
 * The line with another move in place of those from the moment on screen. A pair's own ticks count as time spent holding it.
 * @type {(line: Line, letter: string) => Pick<Line, "own" | "waits" | "theirs" | "played" | "held">}
 */
export function withMove(line, letter) {
  const { own, waits, theirs, played, held } = line;
  return {
    own: own.slice(0, played) + letter,
    waits: [...waits.slice(0, played), isAtEnd(line) ? Math.max(0, held + 1 - facts().pace) : 0],
    theirs: isAtEnd(line) ? theirs : theirs.slice(0, play_match(matchOf(line)).sides[1].placed),
    played: played + 1,
    held: 0,
  };
}
