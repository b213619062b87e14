// The ways to share a document. Each task offers some of them.
import { paragraph } from "../../common/format.js";
import { words } from "../../common/language.js";
import { defineSlice } from "../../common/slice.js";
import { chainAsGiven, chainOf, facts } from "../core/analysis.js";
import { frameOf, lastFrame, timelineOf } from "../core/playback.js";
import { sceneAt } from "../core/scene.js";
import { uiOf } from "../core/state.js";
import { isPlaced, unplaced } from "../core/tree.js";
import { describeChain, describeGoal } from "../wording/describe.js";

/** @import { Goal, Step } from "../../pkg/puyo.js" */
/** @import { State } from "../core/state.js" */
/** @import { UrlParameters, Picture, UrlData, Share } from "../core/task.js" */

const text = () => words.share.reveals;

/**
 * A field with the numbers of its chain, if it has one.
 * @type {(rows: string[], view?: UrlParameters) => Picture}
 */
function chainPicture(rows, view) {
  const timeline = (view?.floating ? chainAsGiven : chainOf)(rows);
  if (timeline.chains === 0) return { scene: { rows } };
  return { scene: sceneAt(timeline.frames, 0), caption: describeChain(timeline), timeline };
}

/**
 * A field with what is to be played on it. A puzzle needs every step, and a game only those in sight.
 * @type {(rows: string[], steps: Step[], goal?: Goal) => Picture}
 */
const gamePicture = (rows, steps, goal) => ({
  scene: { rows },
  steps: steps.slice(0, goal ? undefined : facts().steps_in_sight).map(unplaced),
  goal: goal && describeGoal(goal),
});

/** @type {(state: State, view?: UrlParameters) => Share} */
export const fieldShare = (state, view) => ({
  scope: "field",
  data: { rows: frameOf(state).rows, queue: [], parameters: {}, view },
  reveals: () => text().field,
  picture: chainPicture(frameOf(state).rows, view),
});

/**
 * Shares the start, without any moves. With a goal, that is the puzzle.
 * @type {(data: UrlData, view?: UrlParameters) => Share}
 */
export const startShare = ({ rows, queue, goal }, view) => ({
  scope: goal ? "puzzle" : "start",
  data: { rows, queue: queue.map(unplaced), goal, parameters: {}, view: goal ? {} : view },
  reveals: () => (goal ? text().puzzle : queue.length > 0 ? text().startWithPairs : text().start),
  picture: goal || queue.length > 0 ? gamePicture(rows, queue, goal) : chainPicture(rows, view),
});

/**
 * The picture of a game after the current move. Its GIF shows that move's chain.
 * @type {(state: State, data: UrlData) => Picture}
 */
export function movePicture(state, { queue }) {
  const [timeline, { played = 0 }] = [timelineOf(state), state.doc];
  const { rows } = timeline.frames[played > 0 ? lastFrame(state) : 0];
  return { ...gamePicture(rows, queue.slice(played)), caption: words.puyo.moves.move({ played }), timeline };
}

/**
 * Shares the moves. A game goes with all its variations. A puzzle goes with only the line being followed, which the
 * receiver gets as a hidden answer. Its PNG shows no move, and only its GIF does.
 * @type {(state: State, data: UrlData) => Share[]}
 */
export function movesShares(state, data) {
  const moves = data.queue.filter(isPlaced).length;
  if (moves === 0) return [];
  /** @param {boolean} isOurs */
  function reveals(isOurs) {
    const { answer, answerElsewhere, game, gameElsewhere, variations } = text();
    const played = Number(data.view?.move ?? 0);
    const held = data.goal
      ? (isOurs ? answer : answerElsewhere)({ moves })
      : (isOurs ? game : gameElsewhere)({ moves, played });
    return paragraph(held, data.parameters.lines && variations[data.goal ? "never" : isOurs ? "kept" : "lost"]);
  }
  if (!data.goal) return [{ scope: "moves", data, reveals, picture: movePicture(state, data) }];
  const picture = { ...gamePicture(data.rows, data.queue, data.goal), timeline: timelineOf(state) };
  return [{ scope: "moves", data: { ...data, parameters: {}, view: {} }, reveals, picture }];
}

/** The choice is forgotten when another document opens. */
export const chosenScope = defineSlice(
  () => ({ scope: /** @type {Share["scope"] | undefined} */ (undefined) }),
  (/** @type {State} */ state) => state.doc.id,
);

/**
 * The task's ways to share, and the one that the user chose.
 * @param {State} state
 */
export function sharesOf(state) {
  const shares = uiOf(state)?.shares?.(state) ?? [fieldShare(state)];
  return { shares, chosen: shares.find(({ scope }) => scope === chosenScope.of(state).scope) ?? shares[0] };
}
