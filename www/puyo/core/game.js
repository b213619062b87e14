// A game: pairs played on a field, with every line that was tried. Lessons, puzzles and practice are all games.
import { rememberEach } from "../../common/remember.js";
import { page_play_on } from "../../pkg/puyo.js";
import { chainOf, landed } from "./analysis.js";
import { isOver } from "./playback.js";
import { onFloor } from "./rows.js";
import { growTree, isPlaced, placedQueue, playableLine, unplaced } from "./tree.js";
import { readFirst, readLines, writeFirst, writeLines } from "./tree-text.js";

/** @import { Standing, Timeline, Step } from "../../pkg/puyo.js" */
/** @import { Deal } from "./deal.js" */
/** @import { Fields, Setup, Work } from "./task.js" */
/** @import { Node, Start } from "./tree.js" */

/**
 * With a `deal`, more pairs are added to the queue as it is played. `hidesReach` is set on a field from an unsolved
 * puzzle, where the chain in reach would be the answer. `first` is the path of the line that was played first.
 * @typedef {Work & Start & { root: Node, first: string, played: number, deal?: Deal, hidesReach: boolean }} Game
 */

/** @type {(root: Node, played: number) => number} */
export const asFarAs = (root, played) => Math.min(played, playableLine(root).length - 1);

/** @param {Setup} setup */
const playedIn = ({ parameters: { move = "" } }) => (/^\d{1,5}$/.test(move) ? Number(move) : 0);

/** @type {(setup: Setup) => Fields<Game>} */
export function readGame(setup) {
  const start = { rows: setup.rows, queue: setup.queue.map(unplaced), goal: setup.goal };
  const root = growTree(start, readLines(setup.queue, setup.parameters.lines));
  // The URL of an earlier release says `find` where today's says `offer=hide`.
  const hidesReach = setup.parameters.offer === "hide" || Boolean(setup.parameters.find);
  return {
    ...start,
    root,
    first: readFirst(root, setup.parameters.first),
    played: asFarAs(root, playedIn(setup)),
    hidesReach,
  };
}

/** @param {boolean} isHidden */
export const writeHidden = (isHidden) => ({ offer: isHidden ? "hide" : undefined });

/** @type {(game: Game, mode?: string) => Setup} */
export const writeGame = (game, mode = "play") => ({
  rows: game.rows,
  queue: placedQueue(game),
  goal: game.goal,
  parameters: { lines: writeLines(game.root) },
  view: {
    mode,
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
    const still = chainOf(onFloor([]));
    return { ...still, frames: [{ ...still.frames[0], rows }] };
  },
);

/** What every game's `Kind` shares: it shows the last move's chain, and waits at the end of it. */
export const GAME_KIND = {
  restingFrame: /** @type {const} */ (-1),
  /** @param {Game} game */
  timeline: (game) => timelineAt(standingOf(game), game),
};

/**
 * A game's field and length, for the list of drafts. It skips the variations, which are slow to play out.
 * @param {Setup} setup
 */
export const previewOfGame = (setup) => ({
  rows: page_play_on({ rows: setup.rows, queue: setup.queue.slice(0, playedIn(setup)) }).rows,
  moves: setup.queue.filter(isPlaced).length,
});

/**
 * How the game has ended, if it has. It gives nothing while the last chain is still popping.
 * @param {import("./state.js").State<Game>} state
 * @returns {"solved" | "dead" | "outOfPairs" | undefined}
 */
export function endingOf(state) {
  const { verdict } = standingOf(state.work);
  if (!isOver(state) || nextStep(state.work)) return undefined;
  if (verdict === "solved" || verdict === "dead") return verdict;
  return state.work.queue.length > 0 ? "outOfPairs" : undefined;
}
