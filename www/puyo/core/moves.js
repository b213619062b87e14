// Moving about a game's tree of moves, and changing it.
import { dealtQueue } from "./deal.js";
import { asFarAs } from "./game.js";
import { comeToRest, lastFrame, play } from "./playback.js";
import {
  followedPath,
  following,
  growTree,
  MAX_MOVES,
  pathAlong,
  pathOf,
  playableLine,
  pruned,
  sortedChildren,
} from "./tree.js";
import { amend, commit, replace, takeStep } from "./undo.js";

/** @import { Step } from "../../pkg/puyo.js" */
/** @import { Game } from "./game.js" */
/** @typedef {import("./state.js").State<Game>} State */

/** Before a change deletes this many moves, the game is kept as a draft of its own. */
const MANY_MOVES = 10;

/**
 * Makes this path the line being followed, and adds its moves if they are new. The other lines stay.
 * @param {State} state
 * @param {string} path
 * @param {number} [played]
 * @returns {boolean} False if the tree is full.
 */
export function follow(state, path, played = path.length) {
  const { work } = state;
  const queue = work.deal ? dealtQueue(work.deal, path.length, work.queue) : work.queue;
  const root = following({ ...work, queue }, work.root, path);
  if (root.size > MAX_MOVES) {
    state.message = { wording: (words) => words.puyo.messages.treeFull({ most: MAX_MOVES }), isError: true };
    return false;
  }
  const changes = root !== work.root && { root, queue, first: pathAlong(work.root, work.first), origin: undefined };
  takeStep(state, { played: asFarAs(root, played), ...changes });
  return true;
}

/**
 * Changes the queue or the goal, and stays on the same move as far as the game still goes.
 * @template {Game} Own
 * @param {import("./state.js").State<Own>} state
 * @param {Partial<Own>} changes
 * @param {{ kept?: number, discardsMuch?: boolean }} [how] Moves from step `kept` on are dropped.
 */
export function changeStart(state, changes, { kept, discardsMuch } = {}) {
  const { work } = state;
  changeTree(state, growTree({ ...work, ...changes }, work.root.children, kept), changes, discardsMuch);
}

/** @type {(state: State, root: Game["root"], changes?: Partial<Game>, discardsMuch?: boolean) => void} */
function changeTree(state, root, changes, discardsMuch) {
  const { work } = state;
  const change = discardsMuch || work.root.size - root.size >= MANY_MOVES ? replace : commit;
  change(state, { ...changes, root, played: asFarAs(root, work.played) });
}

/** @type {(state: State, played: number) => void} */
export const goToMove = (state, played) => amend(state, { played: asFarAs(state.work.root, Math.max(played, 0)) });

/** @param {State} state */
export const previousMove = (state) => goToMove(state, state.work.played - 1);

/** @param {State} state */
export const startAgain = (state) => goToMove(state, 0);

/** @param {Game} game */
export const hasNextMove = ({ root, played }) => played + 1 < playableLine(root).length;

/** @param {State} state */
export function nextMove(state) {
  if (!hasNextMove(state.work)) return;
  goToMove(state, state.work.played + 1);
  play(state, 0, lastFrame(state));
}

/** @param {State} state */
function replayNextMove(state) {
  nextMove(state);
  if (hasNextMove(state.work)) state.playback.sequel = replayNextMove;
}

/**
 * Plays the recorded moves from the start.
 * @param {State} state
 * @param {Step[]} [moves] Moves to add to the game first, such as a solution.
 */
export function replay(state, moves) {
  if (moves && !follow(state, pathOf(moves), 0)) return;
  startAgain(state);
  state.playback.sequel = replayNextMove;
}

/** @param {State} state */
export const isReplaying = ({ playback }) => playback.sequel === replayNextMove;

/** @param {State} state */
export const toggleReplay = (state) => (isReplaying(state) ? comeToRest(state) : replay(state));

/**
 * The last move played and those tried in its place.
 * @param {Game} game
 */
export const variationsOf = ({ root, played }) => (played > 0 ? sortedChildren(playableLine(root)[played - 1]) : []);

/**
 * Whether the variation with this letter is on the line that was played first.
 * @type {(game: Game, letter: string) => boolean}
 */
export const wasPlayedFirst = ({ root, first, played }, letter) =>
  pathAlong(root, first).startsWith(followedPath(root).slice(0, played - 1) + letter);

/**
 * @param {State} state
 * @param {string} letter The letter of one of `variationsOf`.
 */
export const chooseVariation = (state, letter) =>
  follow(state, followedPath(state.work.root).slice(0, state.work.played - 1) + letter);

/** @param {State} state */
export function nextVariation(state) {
  const choices = variationsOf(state.work);
  const followed = choices.indexOf(playableLine(state.work.root)[state.work.played]);
  if (choices.length > 1) chooseVariation(state, choices[(followed + 1) % choices.length].letter);
}

/**
 * Removes the last move played and all that follows it, if another has been tried in its place.
 * @param {State} state
 */
export function deleteVariation(state) {
  const { work } = state;
  if (variationsOf(work).length < 2) return;
  changeTree(state, pruned(work.root, work.played));
  state.message = { wording: (words) => words.puyo.moves.removed, offersUndo: true };
}
