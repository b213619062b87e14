// The lessons in which an opponent has fired. Each is played as a real match, so its nuisance follows the real rules.
import { rememberEach } from "../../../common/remember.js";
import { page_match_moment, play_position } from "../../../pkg/puyo.js";
import { standingOf } from "../../core/game.js";
import { frameOf, isOver } from "../../core/playback.js";
import { onFloor } from "../../core/rows.js";
import { placedQueue } from "../../core/tree.js";
import { stageAt } from "./task.js";

/** @import { Match, Moment, Step } from "../../../pkg/puyo.js" */
/** @import { Lesson } from "./task.js" */

/** After its one pair, the opponent lets the lesson run its course. */
const FOR_GOOD = { wait: 1000 };

/** @type {(doc: Lesson, moves?: Step[]) => Match | undefined} */
function matchOf(doc, moves = placedQueue(doc).slice(0, doc.played)) {
  const { attack } = stageAt(doc);
  return (
    attack && {
      pairs: doc.queue,
      rows: [doc.rows, onFloor(attack.field.split(" "))],
      moves: [
        [{ wait: attack.ticksAgo }, ...moves],
        [{ ...doc.queue[0], column: 6, child: "up" }, FOR_GOOD],
      ],
    }
  );
}

/** The match once the last move's chain is over. */
export const aftermathOf = rememberEach((/** @type {Lesson} */ doc) => {
  const match = matchOf(doc);
  return match && page_match_moment(match);
});

/** @type {(doc: Lesson) => boolean} Whether nuisance has fallen. */
export const isHit = (doc) =>
  String(aftermathOf(doc)?.sides[0].rows ?? standingOf(doc).rows) !== String(standingOf(doc).rows);

/** @type {(doc: Lesson, moves: Step[]) => boolean} Whether these moves would keep any attack from falling. */
export function isInTime(doc, moves) {
  const match = matchOf(doc, moves);
  if (!match) return true;
  const { rows } = play_position({ rows: doc.rows, queue: moves });
  return String(page_match_moment(match).sides[0].rows) === String(rows);
}

/** @type {(state: import("./course.js").State) => Moment | undefined} The match at the link on screen. */
export function attackShown(state) {
  const match = matchOf(state.doc);
  let moment = aftermathOf(state.doc);
  while (match && moment && !isOver(state) && moment.sides[0].fired.chains > frameOf(state).link)
    moment = page_match_moment(match, moment.tick - 1);
  return moment;
}
