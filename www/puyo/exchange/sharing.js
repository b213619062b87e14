// What of the work on screen can be handed on. Each task offers its own choice of these.
import { words } from "../../common/language.js";
import { definePart } from "../../common/part.js";
import { frameOf } from "../core/playback.js";
import { isPlaced, unplaced } from "../core/tree.js";

/** @import { State } from "../core/state.js" */
/** @import { LinkParameters, Setup, Share } from "../core/task.js" */

const text = () => words.puyo.share.reveals;

/** @type {(state: State, view?: LinkParameters) => Share} */
export const fieldShare = (state, view) => ({
  scope: "field",
  setup: { rows: frameOf(state).rows, queue: [], parameters: {}, view },
  reveals: () => text().field,
});

/**
 * Without any moves. With a goal, that is the puzzle.
 * @type {(setup: Setup, view?: LinkParameters) => Share}
 */
export const startShare = ({ rows, queue, goal }, view) => ({
  scope: goal ? "puzzle" : "start",
  setup: { rows, queue: queue.map(unplaced), goal, parameters: {}, view: goal ? {} : view },
  reveals: () => (goal ? text().puzzle : queue.length > 0 ? text().startWithPairs : text().start),
});

/**
 * A game goes whole. Of a puzzle only the line being followed does, which is then put aside as its answer.
 * @type {(setup: Setup) => Share[]}
 */
export function movesShares(setup) {
  const moves = setup.queue.filter(isPlaced).length;
  /** @param {boolean} isOurs */
  function reveals(isOurs) {
    if (setup.goal) return (isOurs ? text().answer : text().answerElsewhere)({ moves });
    return (isOurs ? text().game : text().gameElsewhere)({ moves, played: Number(setup.view?.move ?? 0) });
  }
  return moves > 0
    ? [{ scope: "moves", setup: setup.goal ? { ...setup, parameters: {}, view: {} } : setup, reveals }]
    : [];
}

/** A choice holds for one document. */
export const chosenScope = definePart(
  () => ({ scope: /** @type {Share["scope"] | undefined} */ (undefined) }),
  (/** @type {State} */ state) => state.work.document,
);

/**
 * What the task offers, and of that what the user chose.
 * @param {State} state
 */
export function sharesOf(state) {
  const offered = state.loaded[state.work.task]?.shares(state) ?? [fieldShare(state)];
  return { offered, chosen: offered.find(({ scope }) => scope === chosenScope.of(state).scope) ?? offered[0] };
}
