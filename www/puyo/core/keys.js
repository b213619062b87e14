// What each key does to the state. The `keys` entry of the language's file tells the user of them.
import { stepBack, stepForward, togglePlayback } from "./playback.js";
import { editFromHere } from "./switching.js";
import { redo, undo } from "./undo.js";

/** @import { State } from "./state.js" */
/** @import { Change, Press, Work } from "./task.js" */

/** @type {Record<string, Change<Work>>} */
const KEYS = { K: togglePlayback, "[": stepBack, "]": stepForward, E: editFromHere };

/**
 * Gives nothing for a key that is not ours.
 * @type {(state: State, press: Press) => Change<Work> | undefined}
 */
export function changeFor({ loaded, work }, press) {
  const { key, isShifted, isCommand } = press;
  if (isCommand) return { Z: isShifted ? redo : undo, Y: redo }[key];
  const task = loaded[work.task];
  return KEYS[key] ?? task?.keys[key] ?? task?.otherKey?.(press);
}
