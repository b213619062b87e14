// Changing task takes the field on screen along as a new document, and leaves the earlier work whole.
import { newDocument } from "../../common/keeping/document.js";
import { frameOf } from "./playback.js";
import { kindOf } from "./state.js";
import { open } from "./undo.js";

/** @import { State } from "./state.js" */
/** @import { Work } from "./task.js" */

/**
 * The task whose button is pressed while this work shows.
 * @type {(state: State, work: Pick<Work, "task">) => string}
 */
export const homeOf = ({ kinds }, { task }) => kinds[task].under ?? task;

/** @type {(state: State, task: string, resumed?: Work) => void} */
function goTo(state, task, resumed) {
  const [{ rows }, { played }] = [frameOf(state), state.work];
  const left = [{ work: state.work, rows }, ...state.left.filter(({ work }) => work.task !== state.work.task)];
  const setup = { ...kindOf(state).handOver(state.work, state.playback.frame), rows };
  open(state, resumed ?? { ...state.kinds[task].adopt?.(setup), task, document: newDocument() });
  state.left = left;
  if (played && !resumed) state.message = { wording: ({ puyo }) => puyo.messages.fromMove({ played }) };
}

/**
 * A task that was left on this very field, with nothing edited since, goes on with its own work.
 * @param {State} state
 * @param {string} task
 */
export function chooseTask(state, task) {
  if (task === homeOf(state, state.work)) return;
  const field = String(frameOf(state).rows);
  goTo(state, task, state.left.find(({ work, rows }) => homeOf(state, work) === task && String(rows) === field)?.work);
}

/**
 * Takes the step shown to the editor, which is the first of the tasks.
 * @param {State} state
 */
export function editFromHere(state) {
  const [editor] = Object.keys(state.kinds);
  if (homeOf(state, state.work) !== editor || state.playback.frame > 0) goTo(state, editor);
}
