// The coach's opinion of the moves played. Each verdict is kept with its own move, so a review is always of the line on show.
import { definePart } from "../../../common/part.js";
import { STEPS_IN_SIGHT } from "../../core/game.js";
import { follow } from "../../core/moves.js";
import { followedPath, pathOf, placedQueue, playableLine } from "../../core/tree.js";
import { coachOptions } from "./coach.js";

/** @import { PageNote, PageStanding, Step } from "../../../pkg/chainlab.js" */
/** @import { Question } from "../../worker.js" */
/** @import { State } from "./games.js" */
/** @typedef {{ notes: (PageNote | undefined)[], isRunning: boolean }} Review With a note for each step that was judged. */

const MISTAKES_MARKED = 3;

/** @type {WeakMap<PageStanding, PageNote>} By where the game stands after the move. */
const verdicts = new WeakMap();

const reviewing = definePart(
  () => ({ pending: /** @type {{ question: Question, standing: PageStanding }[] | undefined} */ (undefined) }),
  (/** @type {State} */ state) => state.work.root.standing,
);

/**
 * Gives nothing until there is something to say of the line being followed.
 * @type {(state: State) => Review | undefined}
 */
export function reviewOf(state) {
  const notes = playableLine(state.work.root)
    .slice(1)
    .map(({ standing }) => verdicts.get(standing));
  const isRunning = Boolean(reviewing.of(state).pending);
  return isRunning || notes.some(Boolean) ? { notes, isRunning } : undefined;
}

/**
 * Starts on the line's moves that have not been judged, or stops.
 * @param {State} state
 */
export function toggleReview(state) {
  if (reviewing.of(state).pending) return reviewing.reset(state);
  const { work } = state;
  const [line, queue, options] = [playableLine(work.root), placedQueue(work), coachOptions(work)];
  const pending = line.slice(1).flatMap(({ standing }, index) => {
    const position = { rows: line[index].standing.rows, queue: queue.slice(index, index + STEPS_IN_SIGHT) };
    return verdicts.has(standing) ? [] : { question: { position, options }, standing };
  });
  reviewing.set(state, { pending });
}

/**
 * The few that cost most, in the order of play.
 * @param {Review} review
 */
export function worstMoves({ notes }) {
  const mistakes = notes.flatMap((note, index) => (note?.mistake ? { ...note.mistake, index } : []));
  const worst = mistakes.sort((a, b) => b.cost - a.cost).slice(0, MISTAKES_MARKED);
  return worst.sort((a, b) => a.index - b.index);
}

/**
 * Plays the coach's move as a variation.
 * @type {(state: State, mistake: { index: number, better: Step }) => unknown}
 */
export const tryBetter = (state, { index, better }) =>
  follow(state, followedPath(state.work.root).slice(0, index) + pathOf([better]));

/** @type {import("./coach.js").Job} */
export const judge = {
  subject: (state) => reviewing.of(state).pending,
  async run({ state, update, pool }, signal) {
    const { pending = [] } = reviewing.of(state);
    /** @type {(note: PageNote, step: number) => void} */
    const onProgress = (note, step) => update(() => verdicts.set(pending[step].standing, note));
    try {
      await pool.share(
        "review",
        pending.map(({ question }) => question),
        { signal, onProgress },
      );
    } finally {
      if (!signal.aborted) update(reviewing.reset);
    }
  },
};
