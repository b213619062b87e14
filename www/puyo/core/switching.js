// Changing task. The new task starts on the field on screen, as a new document, unless it already has one with that field.
import { open } from "./doc.js";
import { comeToRest, isMoving } from "./playback.js";
import { formatQueue } from "./queue-text.js";
import { isTemporary, NOTHING } from "./state.js";

/** @import { State } from "./state.js" */
/** @import { Doc, UrlData } from "./task.js" */

/** @type {(state: State, task: string) => string} The task whose button is pressed while this one shows. */
export const buttonOf = ({ tasks }, task) => tasks[task].parent ?? task;

/** @type {WeakMap<Doc, number>} The frame that was on screen when the player changed task. */
const leftAt = new WeakMap();

/** @type {(state: State, doc: Doc) => UrlData} What another task would start on. */
export function handedOver(state, doc) {
  const task = state.tasks[doc.task];
  const { frames } = task.timeline(doc);
  const frame =
    doc.id === state.doc.id ? state.playback.frame : (leftAt.get(doc) ?? (task.restingFrame && frames.length - 1));
  return { ...NOTHING, rows: frames[frame].rows, ...task.handOver?.(doc, frame) };
}

/** @type {(data: UrlData, other: UrlData) => boolean} Whether `other` has the same field and pairs, and any goal too. */
export const isHeldBy = ({ rows, queue, goal }, other) =>
  String(rows) === String(other.rows) &&
  formatQueue(queue) === formatQueue(other.queue) &&
  (!goal || JSON.stringify(goal) === JSON.stringify(other.goal));

/** @type {(state: State, doc: Doc) => void} */
function openOnField(state, doc) {
  const { played } = state.doc;
  const isCarried = !isTemporary(state, state.doc) && !isTemporary(state, doc);
  open(state, doc);
  if (played && isCarried) state.message = { wording: ({ puyo }) => puyo.messages.fromMove({ played }) };
}

/**
 * A document that the page made, such as a lesson, hands no field on.
 * @type {(state: State, task: string) => void}
 */
export function chooseTask(state, task) {
  if (task === buttonOf(state, state.doc.task)) return;
  // A frame that is only passing by is not a field that the player chose.
  if (isMoving(state)) comeToRest(state);
  leftAt.set(state.doc, state.playback.frame);
  const field = isTemporary(state, state.doc) ? undefined : handedOver(state, state.doc);
  const fresh = state.tasks[task].start?.(field ?? NOTHING, state);
  if (!fresh) return;
  const isMade = isTemporary(state, fresh);
  const earlier = state.findDoc((name) => buttonOf(state, name) === task, { inDrafts: !isMade });
  // A task that has no use for the goal loses nothing without it.
  const wanted = field && { ...field, goal: field.goal && handedOver(state, fresh).goal };
  const goesOn =
    earlier && (!wanted || (isMade && isTemporary(state, earlier)) || isHeldBy(wanted, handedOver(state, earlier)));
  if (goesOn) open(state, earlier);
  else openOnField(state, fresh);
}

/** @param {State} state Opens the field on screen in the editor, which is the first task. */
export function editFromHere(state) {
  const [editor] = Object.values(state.tasks);
  const isThere = state.doc.task === editor.name && state.playback.frame === 0;
  if (editor.start && !isThere) openOnField(state, editor.start(handedOver(state, state.doc), state));
}
