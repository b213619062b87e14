// Playing a game's pairs: a drop goes into its tree of moves.
import { follow, nextMove, nextVariation, previousMove, startAgain } from "./moves.js";
import { isOver, lastFrame, play } from "./playback.js";
import { uiOf } from "./state.js";
import { hand, hasStep, noteDrop, steeringWith, stepToDrop, turnOf, withHand } from "./steering.js";
import { followedPath, pathOf } from "./tree.js";

/** @import { Game } from "./game.js" */
/** @import { Scene } from "./scene.js" */
/** @typedef {import("./state.js").State<Game>} State */

/**
 * Plays the step in hand. A move that has not been tried here starts a variation.
 * @param {State} state
 */
export function drop(state) {
  const [{ root, played }, step] = [state.doc, stepToDrop(state)];
  const { rows } = turnOf(state);
  if (!step || !follow(state, followedPath(root).slice(0, played) + pathOf([step]))) return;
  hand.reset(state);
  noteDrop(state, rows, step);
  play(state, 0, lastFrame(state));
  uiOf(state)?.onMove?.(state);
}

/**
 * Adds the step in hand to a scene, once the last chain is over.
 * @type {(state: State, scene: Scene) => Scene}
 */
export const withStepInHand = (state, scene) => (isOver(state) ? withHand(state, scene) : { ...scene, stalled: [] });

const steering = steeringWith(drop);

/** What the tasks with a game share. */
export const STEERING = {
  ...steering,
  /** @type {import("./task.js").Actions<Game>} */
  actions: {
    ...steering.actions,
    takeBack: { change: previousMove, keys: [",", "Backspace"], buttons: ["Y", "L"], repeats: true },
    nextMove: { change: nextMove, keys: ["."], buttons: ["R"], repeats: true },
    nextVariation: { change: nextVariation, keys: ["V"] },
    samePairs: { change: startAgain, keys: ["R"], buttons: ["select"] },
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
    const isDrop = action.change === drop;
    return {
      ...action,
      change(state) {
        if (isStopped(state) && isDrop) return afterDrop(state);
        // The key that resumes also steers, or the pair would stop one short of where the player counts on.
        if (isStopped(state)) resume(state);
        return isStopped(state) || action.change?.(state);
      },
      isAvailable: (state) => (isStopped(state) ? !(isDrop && stopsOnDrop) : hasStep(state)),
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
