// Changing task takes the field on screen along as a new document, and leaves the earlier work whole.
import { newDocument } from "../../common/keeping/document.js";
import { frameOf } from "./playback.js";
import { onFloor } from "./rows.js";
import { isPassing, kindOf } from "./state.js";
import { open } from "./undo.js";

/** @import { State } from "./state.js" */
/** @import { Setup, Work } from "./task.js" */

/** @type {Setup} */
export const NOTHING = { rows: onFloor([]), queue: [], parameters: {} };

/**
 * The task whose button is pressed while this work shows.
 * @type {(state: State, work: Pick<Work, "task">) => string}
 */
export const homeOf = ({ kinds }, { task }) => kinds[task].under ?? task;

/** @param {State} state */
const editorOf = ({ kinds }) => Object.keys(kinds)[0];

/** @type {(state: State) => Setup} */
const handedOver = (state) => ({
  ...kindOf(state).handOver(state.work, state.playback.frame),
  rows: frameOf(state).rows,
});

/**
 * Opens another task's work, and notes what was left for it.
 * @template {Work} Other
 * @param {State} state
 * @param {Other} work
 */
export function switchTo(state, work) {
  const others = state.left.filter((left) => ![state.work.task, work.task].includes(left.work.task));
  const left = [{ work: state.work, setup: handedOver(state) }, ...others];
  open(state, work);
  state.left = left;
}

/** @type {(state: State, task: string, setup: Setup) => Work} */
const startedOn = (state, task, setup) => ({
  task,
  ...state.kinds[task].adopt?.(setup, state),
  document: newDocument(),
});

/** @type {(state: State, task: string) => void} */
function takeFieldTo(state, task) {
  const { work } = state;
  switchTo(state, startedOn(state, task, handedOver(state)));
  if (work.played && !isPassing(state, work) && !isPassing(state, state.work)) {
    state.message = { wording: ({ puyo }) => puyo.messages.fromMove({ played: Number(work.played) }) };
  }
}

/**
 * A task that was left on this very field, with nothing edited since, goes on with its own work. The field of a lesson
 * or of a puzzle that the page set is not the player's: it keeps no task from going on, and goes to none.
 * @param {State} state
 * @param {string} task
 * @param {() => Work | undefined} [recall] The task's latest draft, for when nothing is waiting, as after a reload.
 */
export function chooseTask(state, task, recall) {
  if (task === homeOf(state, state.work)) return;
  const field = String(frameOf(state).rows);
  const resumed = state.left.find(
    ({ work, setup }) =>
      homeOf(state, work) === task &&
      (String(setup.rows) === field || isPassing(state, state.work) || isPassing(state, work)),
  );
  if (resumed) return switchTo(state, resumed.work);
  if (!isPassing(state, state.work)) return takeFieldTo(state, task);
  const fresh = startedOn(state, task, NOTHING);
  switchTo(state, isPassing(state, fresh) ? fresh : (recall?.() ?? fresh));
}

/**
 * Takes the step shown to the editor, which is the first of the tasks.
 * @param {State} state
 */
export function editFromHere(state) {
  if (homeOf(state, state.work) !== editorOf(state) || state.playback.frame > 0) takeFieldTo(state, editorOf(state));
}
