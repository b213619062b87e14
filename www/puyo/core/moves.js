// Moving about a game's tree of moves, and changing it.
import { newId } from "../../common/storage.js";
import { dealtQueue } from "./deal.js";
import { changesNothing, changeView, changeWithUndo, edit, open } from "./doc.js";
import { asFarAs } from "./game.js";
import { comeToRest, lastFrame, play, seek } from "./playback.js";
import { uiOf } from "./state.js";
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

/** @import { Step } from "../../pkg/puyo.js" */
/** @import { Game } from "./game.js" */
/** @typedef {import("./state.js").State<Game>} State */

/** Before a variation of this many moves is deleted, the game is kept as a draft of its own. */
const MANY_MOVES = 10;

/**
 * Makes this path the line being followed, and adds its moves if they are new. The other lines stay.
 * @param {State} state
 * @param {string} path
 * @param {number} [played]
 * @returns {boolean} False if the tree is full.
 */
export function follow(state, path, played = path.length) {
  const { doc } = state;
  const queue = doc.deal ? dealtQueue(doc.deal, path.length, doc.queue) : doc.queue;
  const root = following({ ...doc, queue }, doc.root, path);
  if (root.size > MAX_MOVES) {
    state.message = { wording: (words) => words.puyo.messages.treeFull({ most: MAX_MOVES }), isError: true };
    return false;
  }
  const changes = root !== doc.root && { root, queue, first: pathAlong(doc.root, doc.first) };
  (root.size > doc.root.size ? edit : changeWithUndo)(state, { played: asFarAs(root, played), ...changes });
  return true;
}

/**
 * Changes the field, the queue or the goal, and stays on the same move as far as the game still goes. If that drops any
 * move, it goes on as a new document, so that Back and Drafts still have the game.
 * @template {Game} Own
 * @param {import("./state.js").State<Own>} state
 * @param {Partial<Own>} changes
 * @param {{ kept?: number, discardsMuch?: boolean }} [how] Moves from step `kept` on are dropped.
 */
export function changeStart(state, changes, { kept, discardsMuch } = {}) {
  const { doc } = state;
  const root = growTree({ ...doc, ...changes }, doc.root.children, kept);
  const [all, dropsMoves] = [{ ...changes, root, played: asFarAs(root, doc.played) }, root.size < doc.root.size];
  if (changesNothing(state, all)) return;
  edit(state, all, { discardsMuch: discardsMuch || dropsMoves });
  if (dropsMoves) open(state, { ...state.doc, id: newId() });
}

/** @type {(state: State, played: number) => void} */
export function goToMove(state, played) {
  changeView(state, { played: asFarAs(state.doc.root, Math.max(played, 0)) });
  comeToRest(state);
}

/** @param {State} state */
export const previousMove = (state) => goToMove(state, state.doc.played - 1);

/** @param {State} state */
export const startAgain = (state) => goToMove(state, 0);

/** @param {Game} game */
export const hasNextMove = ({ root, played }) => played + 1 < playableLine(root).length;

/** @param {State} state */
export function nextMove(state) {
  if (!hasNextMove(state.doc)) return;
  goToMove(state, state.doc.played + 1);
  play(state, 0, lastFrame(state));
}

/**
 * @param {import("./state.js").State} state
 * @returns {state is State}
 */
const showsGame = (state) => "root" in state.doc;

/**
 * Goes on to playback's next frame or move, once `durationOf` has passed.
 * @param {import("./state.js").State} state
 */
export function advance(state) {
  const { mode, frame, until } = state.playback;
  if (until !== undefined) return play(state, frame, until, mode);
  seek(state, frame);
  if (mode === "auto") uiOf(state)?.autoplay?.(state);
  if (mode !== "replay" || !showsGame(state)) return;
  nextMove(state);
  if (hasNextMove(state.doc)) state.playback.mode = "replay";
}

/**
 * Plays the recorded moves from the start.
 * @param {State} state
 * @param {Step[]} [moves] Moves to add to the game first, such as a solution.
 */
export function replay(state, moves) {
  if (moves && !follow(state, pathOf(moves), 0)) return;
  startAgain(state);
  state.playback.mode = "replay";
}

/** @param {State} state */
export const isReplaying = ({ playback }) => playback.mode === "replay";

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
  follow(state, followedPath(state.doc.root).slice(0, state.doc.played - 1) + letter);

/** @param {State} state */
export function nextVariation(state) {
  const choices = variationsOf(state.doc);
  const followed = choices.indexOf(playableLine(state.doc.root)[state.doc.played]);
  if (choices.length > 1) chooseVariation(state, choices[(followed + 1) % choices.length].letter);
}

/**
 * Removes the last move played and all that follows it, if another has been tried in its place.
 * @param {State} state
 */
export function deleteVariation(state) {
  const { doc } = state;
  if (variationsOf(doc).length < 2) return;
  const root = pruned(doc.root, doc.played);
  edit(state, { root, played: asFarAs(root, doc.played) }, { discardsMuch: doc.root.size - root.size >= MANY_MOVES });
  state.message = { wording: (words) => words.puyo.moves.removed, offersUndo: true };
}
