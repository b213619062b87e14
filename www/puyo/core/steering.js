// The pair in hand: steering it, and showing it. What a drop does is up to the task.
import { defineSlice } from "../../common/slice.js";
import { page_play_on, page_steer } from "../../pkg/puyo.js";
import { canReach, facts, landed } from "./analysis.js";
import { comeToRest } from "./playback.js";
import { EMPTY, letterAt, OFFSETS, paint, WIDTH, xOf } from "./rows.js";
import { taskOf } from "./state.js";

/** @import { Steered } from "../../pkg/puyo.js" */
/** @import { Scene } from "./scene.js" */
/** @import { State } from "./state.js" */
/** @import { Change, Doc, TaskUi, Turn } from "./task.js" */

/**
 * What a press on the field, and the drag that follows, do.
 * @typedef {object} Drag
 * @property {(cell: number) => void} enter Called for the cell pressed, and for each one passed over.
 * @property {() => void} [release] Called if the press ends where it began.
 */

/** @type {(state: State) => Turn} */
export const turnOf = (state) => taskOf(state).turn?.(state.doc) ?? { id: state.doc, rows: [], upcoming: [] };

/** The column and direction of the pair in hand. `tapped` is the column of the last press on the field. */
export const hand = defineSlice(
  /** @returns {Steered & { isSteered: boolean, isHinted?: boolean, tapped?: number }} */
  () => ({ column: facts().spawn_column, child: "up", isSteered: false }),
  (/** @type {State} */ state) => turnOf(state).id,
);

/** The cells of the step that was dropped last. Each drop makes a new list. */
export const lastDrop = defineSlice(() => ({ cells: /** @type {number[] | undefined} */ (undefined) }));

/** @type {(state: State, rows: string[], step: import("../../pkg/puyo.js").Step) => void} */
export const noteDrop = (state, rows, step) => lastDrop.set(state, { cells: landed(rows, step).cells });

/** @type {(state: State) => Steered} */
export function steeredTo(state) {
  const { column, child } = hand.of(state);
  return { column, child };
}

/**
 * Whether the step in hand is a pair that cannot get to where it is steered.
 * @param {State} state
 */
export function isOutOfReach(state) {
  const { rows, step } = turnOf(state);
  return Boolean(step && "pair" in step && !canReach(rows, { ...step, ...steeredTo(state) }));
}

/** @type {(state: State) => boolean} Whether the halves of the pair in hand would land at different heights. */
export function isSplit(state) {
  const { rows, step } = turnOf(state);
  return Boolean(
    step && "pair" in step && page_play_on({ rows, queue: [{ ...step, ...steeredTo(state) }] }).carried.splits,
  );
}

/**
 * Moves the pair, and turns it clockwise. It skips a chain that is playing.
 * @param {State} state
 * @param {Partial<Steered>} changes
 */
export function steer(state, changes, quarterTurns = 0) {
  const { column, child } = { ...steeredTo(state), ...changes };
  comeToRest(state);
  hand.set(state, { ...page_steer(column, child, quarterTurns), isSteered: true, isHinted: false, tapped: undefined });
}

/** @type {(state: State, columns: number) => void} */
const movePair = (state, columns) => steer(state, { column: steeredTo(state).column + columns });

/** @type {(state: State, quarterTurns: number) => void} Clockwise. */
const turnPair = (state, quarterTurns) => steer(state, {}, quarterTurns);

/**
 * The step in hand as it is steered. If it cannot get there, this says so and gives nothing.
 * @param {State} state
 */
export function stepToDrop(state) {
  const { step } = turnOf(state);
  if (!isOutOfReach(state)) return step && "pair" in step ? { ...step, ...steeredTo(state) } : step;
  state.message = { wording: (words) => words.puyo.messages.outOfReach, isError: true };
  return undefined;
}

/**
 * Adds the step in hand to a scene.
 * @type {(state: State, scene: Scene) => Scene}
 */
export function withHand(state, scene) {
  const { step } = turnOf(state);
  if (!step) return { ...scene, stalled: [] };
  const target = steeredTo(state);
  const isBlocked = isOutOfReach(state);
  const { rows, cells: ghosts } = isBlocked
    ? { rows: scene.rows, cells: [] }
    : landed(scene.rows, "pair" in step ? { ...step, ...target } : step);
  if ("nuisance" in step) return { rows, ghosts };
  const [right, down] = OFFSETS[target.child];
  const axis = WIDTH + target.column - 1;
  const held = [axis, axis + right + down * WIDTH];
  const steering = { rows, ghosts, lanes: { cells: held, pair: step.pair, isBlocked } };
  if (held.some((cell) => letterAt(rows, cell) !== EMPTY)) return steering;
  return { ...steering, held, rows: paint(paint(rows, held[0], step.pair[0]), held[1], step.pair[1]) };
}

/** @param {State} state */
export const hasStep = (state) => Boolean(turnOf(state).step);

/**
 * The keys, buttons and presses that steer and drop.
 * @template {Doc} Own
 * @param {Change<Own>} drop
 * @param {{ afterSteering?: Change<Own>, isAvailable?: (state: import("./state.js").State<Own>) => boolean }} [options]
 * @returns {Required<Pick<TaskUi<Own>, "actions" | "otherKey" | "startDrag">>}
 */
export function steeringWith(drop, { afterSteering, isAvailable = hasStep } = {}) {
  /** @type {(change: Change<Own>) => import("./task.js").Action<Own>} */
  const steers = (change) => ({
    change(state) {
      change(state);
      afterSteering?.(state);
    },
    isSteering: true,
    isAvailable,
  });
  const turnRight = steers((state) => turnPair(state, 1));
  return {
    actions: {
      moveLeft: { ...steers((state) => movePair(state, -1)), keys: ["ArrowLeft"], buttons: ["left"], repeats: true },
      moveRight: { ...steers((state) => movePair(state, 1)), keys: ["ArrowRight"], buttons: ["right"], repeats: true },
      turnLeft: { ...steers((state) => turnPair(state, 3)), keys: ["Z"], buttons: ["A"] },
      turnRight: { ...turnRight, keys: ["X", "ArrowUp"], buttons: ["B", "up"] },
      drop: { ...steers(drop), change: drop, keys: ["ArrowDown"], buttons: ["down"] },
    },

    otherKey: ({ key }) => (key === " " || key === "Enter" ? { change: drop } : undefined),

    // A press steers the pair to its column, and a tap on the column that it is already in drops it. A flat pair at the
    // wall cannot bring its axis there, so a second tap in a row drops it too.
    startDrag({ state, update }, isTurning) {
      if (isTurning) return void update((state) => turnRight.change?.(state));
      let hasSteered = false;
      return {
        enter(cell) {
          const column = xOf(cell) + 1;
          hasSteered ||= column !== steeredTo(state).column && column !== hand.of(state).tapped;
          update(steer, { column });
          update(hand.set, { tapped: column });
          if (afterSteering) update(afterSteering);
        },
        release: () => hasSteered || update(drop),
      };
    },
  };
}
