// Why a try has not met its goal. Lessons and all kinds of puzzle show it in the same way.
import { rememberEach } from "../../common/remember.js";
import { page_miss } from "../../pkg/puyo.js";
import { standingOf } from "./game.js";
import { isOver, timelineOf } from "./playback.js";
import { sceneAt } from "./scene.js";
import { placedQueue, unplaced } from "./tree.js";

/** @import { Miss, Standing } from "../../pkg/puyo.js" */
/** @import { Game } from "./game.js" */
/** @import { Scene } from "./scene.js" */

const missAt = rememberEach((/** @type {Standing} */ _, /** @type {Game} */ game) => {
  const queue = placedQueue(game).map((step, index) => (index < game.played ? step : unplaced(step)));
  return page_miss({ rows: game.rows, queue, goal: game.goal });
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
