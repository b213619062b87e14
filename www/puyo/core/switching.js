// Changing task. The new task starts on the field on screen, as a new document, and the earlier work is kept.
import { newDocument } from "../../common/keeping/document.js";
import { comeToRest, frameOf, isMoving } from "./playback.js";
import { isTemporary, kindOf, NOTHING } from "./state.js";
import { open } from "./undo.js";

/** @import { State } from "./state.js" */
/** @import { Setup, Work } from "./task.js" */

/**
 * The task whose button is pressed while this work shows.
 * @type {(state: State, work: Pick<Work, "task">) => string}
 */
export const homeOf = ({ kinds }, { task }) => kinds[task].under ?? task;

/** @param {State} state */
const editorOf = ({ kinds }) => Object.keys(kinds)[0];

/** @type {(state: State) => Setup} */
const handedOver = (state) => ({
  rows: frameOf(state).rows,
  ...kindOf(state).handOver(state.work, state.playback.frame),
});

/**
 * Opens another task's work, and remembers this one, so that changing back returns to it.
 * @template {Work} Other
 * @param {State} state
 * @param {Other} work
 */
export function switchTo(state, work) {
  const others = state.left.filter((left) => ![state.work.task, work.task].includes(left.work.task));
  const left = [{ work: state.work, setup: handedOver(state), past: state.past, future: state.future }, ...others];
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
  if (work.played && !isTemporary(state, work) && !isTemporary(state, state.work)) {
    state.message = { wording: ({ puyo }) => puyo.messages.fromMove({ played: Number(work.played) }) };
  }
}

/**
 * Changes task. If the player left that task on this same field and has edited nothing since, it goes on with its own
 * work. A lesson or a composed puzzle never hands its field on, so after one of those a task always goes on with its
 * own.
 * @param {State} state
 * @param {string} task
 * @param {() => Work | undefined} [recall] Gives the task's latest draft, for use after a reload.
 */
export function chooseTask(state, task, recall) {
  if (task === homeOf(state, state.work)) return;
  // A frame that is only passing by is not a field that the player chose.
  if (isMoving(state)) comeToRest(state);
  const field = String(frameOf(state).rows);
  const resumed = state.left.find(
    ({ work, setup }) =>
      homeOf(state, work) === task &&
      (String(setup.rows) === field || isTemporary(state, state.work) || isTemporary(state, work)),
  );
  // Undo and Redo should work on the task's own edits, not on the visit to another task.
  if (resumed) {
    switchTo(state, resumed.work);
    [state.past, state.future] = [resumed.past, resumed.future];
  } else if (isTemporary(state, state.work)) {
    const fresh = startedOn(state, task, NOTHING);
    switchTo(state, isTemporary(state, fresh) ? fresh : (recall?.() ?? fresh));
    state.past = state.past.filter((step) => !isTemporary(state, step));
  } else {
    takeFieldTo(state, task);
  }
}

/**
 * Opens the field on screen in the editor.
 * @param {State} state
 */
export function editFromHere(state) {
  if (homeOf(state, state.work) !== editorOf(state) || state.playback.frame > 0) takeFieldTo(state, editorOf(state));
}
