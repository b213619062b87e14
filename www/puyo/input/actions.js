// The task's actions, which keys, gamepads and buttons on screen all perform.
import { focusSoon } from "../../common/dom.js";
import { definePreference } from "../../common/preferences.js";
import { defineSlice } from "../../common/slice.js";
import { redo, undo } from "../core/doc.js";
import { stepBack, stepForward, togglePlayback } from "../core/playback.js";
import { uiOf } from "../core/state.js";
import { editFromHere } from "../core/switching.js";
import { isChoosable } from "./key-names.js";

/** @import { State } from "../core/state.js" */
/** @import { Action, ActionName, Actions, PadButton, Press } from "../core/task.js" */

/** @param {State} state */
function showKeys(state) {
  state.sheet = { name: "keys" };
  focusSoon(".puyo-strip > [aria-expanded=true]");
}

/** @type {Actions} */
const IN_EVERY_TASK = {
  playChain: { change: togglePlayback, keys: ["K"] },
  stepBack: { change: stepBack, keys: ["["], repeats: true },
  stepForward: { change: stepForward, keys: ["]"], repeats: true },
  editFromHere: { change: editFromHere, keys: ["E"] },
  undo: { change: undo, keys: ["Ctrl+Z"], repeats: true, isAvailable: ({ doc }) => doc.past.length > 0 },
  redo: {
    change: redo,
    keys: ["Ctrl+Y", "Ctrl+Shift+Z"],
    repeats: true,
    isAvailable: ({ doc }) => doc.future.length > 0,
  },
  paste: { keys: ["Ctrl+V"] },
  showKeys: { change: showKeys, keys: ["?"] },
};

/** The steering keys that the player has changed, by action. */
export const steeringKeys = definePreference("puyo.keys", (stored) => {
  const chosen = Object.entries(Object(stored)).filter(([, key]) => typeof key === "string" && isChoosable(key));
  return /** @type {Partial<Record<ActionName, string>>} */ (Object.fromEntries(chosen));
});

/** The action that the next key will be given to. */
export const rebinding = defineSlice(
  () => ({ name: /** @type {ActionName | undefined} */ (undefined) }),
  (/** @type {State} */ state) => state.sheet,
);

/**
 * A key that was chosen for steering no longer does anything else.
 * @param {State} state
 * @returns {(Action & { name: ActionName, keys: string[] })[]}
 */
export function actionsOf(state) {
  const actions = /** @type {[ActionName, Action][]} */ (Object.entries({ ...uiOf(state)?.actions, ...IN_EVERY_TASK }));
  const chosen = actions.map(([name, { isSteering }]) => isSteering && steeringKeys.of(state)[name]);
  return actions.map(([name, { keys = [], ...action }], index) => {
    const own = chosen[index];
    const free = keys.slice(own ? 1 : 0).filter((key) => !chosen.includes(key));
    return { ...action, name, keys: own ? [own, ...free] : free };
  });
}

/** @type {(state: State, name: ActionName) => ReturnType<typeof actionsOf>[number] | undefined} */
export const actionNamed = (state, name) => actionsOf(state).find((action) => action.name === name);

/**
 * Gives nothing for a key that is not ours.
 * @type {(state: State, press: Press) => Action | undefined}
 */
export function actionForKey(state, press) {
  const { key, isShifted, isCommand } = press;
  const name = isCommand ? `Ctrl+${isShifted ? "Shift+" : ""}${key}` : key;
  const action = actionsOf(state).find(({ keys }) => keys.includes(name));
  return action ?? (isCommand ? undefined : uiOf(state)?.otherKey?.(press));
}

/** @type {(state: State, button: PadButton) => Action | undefined} */
export const actionForButton = (state, button) => actionsOf(state).find(({ buttons }) => buttons?.includes(button));

/**
 * One press is one action. A key or a button that is still held counts again only for an action that repeats.
 * @param {import("../../common/store.js").Store<State>} store
 * @param {Action | undefined} action
 * @param {{ key?: string, isHeld?: boolean }} [press]
 */
export function perform({ state, update }, action, { key, isHeld } = {}) {
  if (action?.change && action.isAvailable?.(state) !== false && (!isHeld || action.repeats))
    update(action.change, key);
}

/**
 * Gives a key to the action that is waiting for one. If another steering action had that key, the two swap. A key that
 * cannot steer is ignored, except that Esc and Tab end the wait.
 * @type {(state: State, key: string) => void}
 */
export function rebind(state, key) {
  const { name } = rebinding.of(state);
  const action = name && actionNamed(state, name);
  if (isChoosable(key) || ["Escape", "Tab"].includes(key)) rebinding.reset(state);
  if (!action || !isChoosable(key)) return;
  const other = actionsOf(state).find(({ isSteering, keys }) => isSteering && keys[0] === key);
  steeringKeys.choose(state, {
    ...steeringKeys.of(state),
    ...(other && { [other.name]: action.keys[0] }),
    [name]: key,
  });
}
