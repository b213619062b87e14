// The pair in hand: steering it, dropping it, and showing it.
import { defineSlice } from "../../common/slice.js";
import { page_steer } from "../../pkg/puyo.js";
import { canReach, facts, landed } from "./analysis.js";
import { nextStep, standingOf } from "./game.js";
import { follow, nextMove, nextVariation, previousMove, startAgain } from "./moves.js";
import { comeToRest, isOver, lastFrame, play } from "./playback.js";
import { EMPTY, letterAt, OFFSETS, paint, WIDTH, xOf } from "./rows.js";
import { uiOf } from "./state.js";
import { followedPath, pathOf } from "./tree.js";

/** @import { Steered } from "../../pkg/puyo.js" */
/** @import { Game } from "./game.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Press } from "./task.js" */
/** @typedef {import("./state.js").State<Game>} State */

/**
 * What a press on the field, and the drag that follows, do.
 * @typedef {object} Drag
 * @property {(cell: number) => void} enter Called for the cell pressed, and for each one passed over.
 * @property {() => void} [release] Called if the press ends where it began.
 */

/** The column and direction of the pair in hand. `tapped` is the column of the last press on the field. */
export const hand = defineSlice(
  /** @returns {Steered & { isSteered: boolean, isHinted?: boolean, tapped?: number }} */
  () => ({ column: facts().spawn_column, child: "up", isSteered: false }),
  (/** @type {State} */ state) => standingOf(state.doc),
);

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
  const step = nextStep(state.doc);
  return Boolean(step && "pair" in step && !canReach(standingOf(state.doc).rows, { ...step, ...steeredTo(state) }));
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
 * Plays the step in hand. A move that has not been tried here starts a variation.
 * @param {State} state
 */
export function drop(state) {
  const { root, played } = state.doc;
  const step = nextStep(state.doc);
  if (!step) return;
  if (isOutOfReach(state)) {
    state.message = { wording: (words) => words.puyo.messages.outOfReach, isError: true };
    return;
  }
  const path = followedPath(root).slice(0, played) + pathOf([{ ...step, ...steeredTo(state) }]);
  if (!follow(state, path)) return;
  hand.reset(state);
  play(state, 0, lastFrame(state));
  uiOf(state)?.onMove?.(state);
}

/**
 * Adds the step in hand to a scene, once the last chain is over.
 * @type {(state: State, scene: Scene) => Scene}
 */
export function withStepInHand(state, scene) {
  const step = isOver(state) && nextStep(state.doc);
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
const hasStep = (state) => Boolean(nextStep(state.doc));

const steers = { isSteering: true, isAvailable: hasStep };

/** What the tasks in which pairs are steered share. */
export const STEERING = {
  /** @type {import("./task.js").Actions<Game>} */
  actions: {
    moveLeft: {
      change: (state) => movePair(state, -1),
      keys: ["ArrowLeft"],
      buttons: ["left"],
      ...steers,
      repeats: true,
    },
    moveRight: {
      change: (state) => movePair(state, 1),
      keys: ["ArrowRight"],
      buttons: ["right"],
      ...steers,
      repeats: true,
    },
    turnLeft: { change: (state) => turnPair(state, 3), keys: ["Z"], buttons: ["A"], ...steers },
    turnRight: { change: (state) => turnPair(state, 1), keys: ["X", "ArrowUp"], buttons: ["B", "up"], ...steers },
    drop: { change: drop, keys: ["ArrowDown"], buttons: ["down"], ...steers },
    takeBack: { change: previousMove, keys: [",", "Backspace"], buttons: ["Y", "L"], repeats: true },
    nextMove: { change: nextMove, keys: ["."], buttons: ["R"], repeats: true },
    nextVariation: { change: nextVariation, keys: ["V"] },
    samePairs: { change: startAgain, keys: ["R"], buttons: ["select"] },
  },

  /** @param {Press} press */
  otherKey: ({ key }) => (key === " " || key === "Enter" ? { change: drop } : undefined),

  /**
   * A press steers the pair to its column, and a tap on the column that it is already in drops it. A flat pair at the
   * wall cannot bring its axis there, so a second tap in a row drops it too.
   * @param {import("../../common/store.js").Store<State>} store
   * @param {boolean} isTurning
   * @returns {Drag | undefined}
   */
  startDrag({ state, update }, isTurning) {
    if (isTurning) return void update(turnPair, 1);
    let hasSteered = false;
    return {
      enter(cell) {
        const column = xOf(cell) + 1;
        hasSteered ||= column !== steeredTo(state).column && column !== hand.of(state).tapped;
        update(steer, { column });
        update(hand.set, { tapped: column });
      },
      release: () => hasSteered || update(drop),
    };
  },
};

/**
 * `STEERING` for a task that sometimes stops play, as after a failed try. While it is stopped, steering calls `resume`.
 * @template {Game} Own
 * @param {(state: import("./state.js").State<Own>) => unknown} isStopped
 * @param {(state: import("./state.js").State<Own>) => unknown} resume
 * @param {{ stopsOnDrop?: boolean }} [options] Set it so that a drop or a tap does not resume.
 * @returns {Required<Pick<import("./task.js").TaskUi<Own>, "actions" | "otherKey" | "startDrag">>}
 */
export function steeringOrResuming(isStopped, resume, { stopsOnDrop } = {}) {
  const afterDrop = stopsOnDrop ? () => {} : resume;
  /** @type {(action: import("./task.js").Action<Own>) => typeof action} */
  function resuming(action) {
    const instead = action.change === drop ? afterDrop : resume;
    return {
      ...action,
      change: (state) => (isStopped(state) ? instead : action.change)?.(state),
      isAvailable: (state) => (isStopped(state) ? instead === resume : hasStep(state)),
    };
  }
  const actions = Object.entries(STEERING.actions).map(([name, action]) => [
    name,
    action.isSteering ? resuming(action) : action,
  ]);
  return {
    actions: Object.fromEntries(actions),
    otherKey(press) {
      const action = STEERING.otherKey(press);
      return action && resuming(action);
    },
    startDrag: (store, isTurning) =>
      isStopped(store.state) ? void store.update(afterDrop) : STEERING.startDrag(store, isTurning),
  };
}
