// A game: pairs played on a field, with every line that was tried. Lessons, puzzles and practice are all games.
import { rememberEach } from "../../common/remember.js";
import { page_play_on } from "../../pkg/puyo.js";
import { chainOf, landed, stillOf } from "./analysis.js";
import { newDoc } from "./doc.js";
import { isOver } from "./playback.js";
import { growTree, isPlaced, placedQueue, playableLine, unplaced } from "./tree.js";
import { readFirst, readLines, writeFirst, writeLines } from "./tree-text.js";

/** @import { Standing, Timeline, Step } from "../../pkg/puyo.js" */
/** @import { Deal } from "./deal.js" */
/** @import { UrlData, Doc } from "./task.js" */
/** @import { Node, Start } from "./tree.js" */

/**
 * With a `deal`, more pairs are added to the queue as it is played. `hidesReach` is set on a field from an unsolved
 * puzzle, where the chain in reach would be the answer. `first` is the path of the line that was played first.
 * @typedef {Doc & Start & { root: Node, first: string, played: number, deal?: Deal, hidesReach: boolean }} Game
 */

/** @type {(root: Node, played: number) => number} */
export const asFarAs = (root, played) => Math.min(played, playableLine(root).length - 1);

/** @param {UrlData} data */
const playedIn = ({ parameters: { move = "" } }) => (/^\d{1,5}$/.test(move) ? Number(move) : 0);

/** @type {(data: UrlData) => Omit<Game, "task">} */
export function readGame(data) {
  const start = { rows: data.rows, queue: data.queue.map(unplaced), goal: data.goal };
  const root = growTree(start, readLines(data.queue, data.parameters.lines));
  // The URL of an earlier release says `find` where today's says `offer=hide`.
  const hidesReach = data.parameters.offer === "hide" || Boolean(data.parameters.find);
  return {
    ...newDoc(data.parameters.from),
    ...start,
    root,
    first: readFirst(root, data.parameters.first),
    played: asFarAs(root, playedIn(data)),
    hidesReach,
  };
}

/** @param {boolean} isHidden */
export const writeHidden = (isHidden) => ({ offer: isHidden ? "hide" : undefined });

/** @type {(game: Game) => UrlData} */
export const writeGame = (game) => ({
  rows: game.rows,
  queue: placedQueue(game),
  goal: game.goal,
  parameters: { lines: writeLines(game.root) },
  view: {
    task: game.task,
    move: game.played ? String(game.played) : undefined,
    first: writeFirst(game.root, game.first),
    ...writeHidden(game.hidesReach),
  },
});

/**
 * Where the game stands after the current move, or that many moves before it.
 * @param {Game} game
 */
export const standingOf = ({ root, played }, back = 0) => playableLine(root)[played - back].standing;

/**
 * The step in hand, unless the game is over.
 * @type {(game: Game) => Step | undefined}
 */
export const nextStep = (game) => (standingOf(game).verdict === "unsolved" ? game.queue[game.played] : undefined);

/** The chain of the last move. Before the first move there is none, even on a field that would pop. */
const timelineAt = rememberEach(
  /** @type {(standing: Standing, game: Game) => Timeline} */
  ({ rows }, game) => {
    const { root, played } = game;
    if (played > 0) return chainOf(landed(standingOf(game, 1).rows, playableLine(root)[played].step).rows);
    return stillOf(rows);
  },
);

/** What the tasks with a game share. They show the last move's chain, and wait at the end of it. */
export const GAME_TASK = {
  restsAtEnd: true,
  /** @param {Game} game */
  timeline: (game) => timelineAt(standingOf(game), game),
  /** @type {(game: Game) => import("./task.js").Turn} */
  turn: (game) => ({
    id: standingOf(game),
    rows: standingOf(game).rows,
    step: nextStep(game),
    upcoming: game.queue.slice(game.played + 1),
  }),
};

/**
 * A game's field and length, for the list of drafts. It skips the variations, which are slow to play out.
 * @param {UrlData} data
 */
export const previewOfGame = (data) => ({
  rows: page_play_on({ rows: data.rows, queue: data.queue.slice(0, playedIn(data)) }).rows,
  moves: data.queue.filter(isPlaced).length,
});

/**
 * How the game has ended, if it has. It gives nothing while the last chain is still popping.
 * @param {import("./state.js").State<Game>} state
 * @returns {"solved" | "dead" | "outOfPairs" | undefined}
 */
export function endingOf(state) {
  const { verdict } = standingOf(state.doc);
  if (!isOver(state) || nextStep(state.doc)) return undefined;
  if (verdict === "solved" || verdict === "dead") return verdict;
  return state.doc.queue.length > 0 ? "outOfPairs" : undefined;
}
