// Why a try has not met its goal. Lessons and all kinds of puzzle show it in the same way.
import { rememberEach } from "../../common/remember.js";
import { page_miss } from "../../pkg/puyo.js";
import { standingOf } from "./game.js";
import { isOver, timelineOf } from "./playback.js";
import { sceneAt } from "./scene.js";
import { movesAlong, nearestSolution } from "./solution.js";
import { placedQueue, unplaced } from "./tree.js";

/** @import { Standing } from "../../pkg/puyo.js" */
/** @import { Game } from "./game.js" */
/** @import { Scene } from "./scene.js" */
/**
 * `lostAt` is the move, from 1, after which the goal could no longer be reached, if a short search can tell.
 * @typedef {import("../../pkg/puyo.js").Miss & { lostAt?: number }} Miss
 */

const missAt = rememberEach((/** @type {Standing} */ _, /** @type {Game} */ game) => {
  const queue = placedQueue(game).map((step, index) => (index < game.played ? step : unplaced(step)));
  const miss = page_miss({ rows: game.rows, queue, goal: game.goal });
  const solution = miss && queue.length > 1 && nearestSolution(game);
  const kept = solution ? movesAlong(game, solution) : game.played;
  return miss && { ...miss, lostAt: kept < game.played ? kept + 1 : undefined };
});

/** @type {(game: Game) => Miss | undefined} The move on screen, set against the goal. */
export const missOf = (game) => missAt(standingOf(game), game);

/**
 * Marks the puyo to look at. If they have popped, the field goes back to when the move landed, with its links numbered.
 * @type {(state: import("./state.js").State, miss: Miss) => Scene}
 */
export function sceneOfMiss(state, { cells, cells_left }) {
  const { frames } = timelineOf(state);
  const showsEnd = isOver(state) && cells_left.length > 0;
  return { ...sceneAt(frames, showsEnd ? frames.length - 1 : 0), stalled: [], pointed: showsEnd ? cells_left : cells };
}
