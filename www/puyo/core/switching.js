// Changing task. The new task starts on the field on screen, as a new document, unless it already has one with that field.
import { open } from "./doc.js";
import { comeToRest, isMoving } from "./playback.js";
import { formatQueue } from "./queue-text.js";
import { countPuyo } from "./rows.js";
import { isTemporary, NOTHING, taskOf } from "./state.js";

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
    doc.id === state.doc.id ? state.playback.frame : (leftAt.get(doc) ?? (task.restsAtEnd ? frames.length - 1 : 0));
  return { ...NOTHING, rows: frames[frame].rows, ...task.handOver?.(doc, frame) };
}

/** @type {(data: UrlData, other: UrlData) => boolean} Whether `other` has the same field and pairs, and any goal too. */
export const isSameStart = ({ rows, queue, goal }, other) =>
  String(rows) === String(other.rows) &&
  formatQueue(queue) === formatQueue(other.queue) &&
  (!goal || JSON.stringify(goal) === JSON.stringify(other.goal));

/** @type {(state: State, doc: Doc, earlier?: Doc) => void} `earlier` is what the new task had open before. */
function openOnField(state, doc, earlier) {
  const { played } = state.doc;
  const isCarried = !isTemporary(state, state.doc) && !isTemporary(state, doc);
  const isReplacing = earlier && !isTemporary(state, earlier) && countPuyo(handedOver(state, earlier).rows) > 0;
  open(state, doc);
  if (!isCarried || !(played || isReplacing)) return;
  state.message = {
    wording: ({ puyo: { messages } }) => (played ? messages.fromMove({ played }) : messages.brought),
  };
}

/** @type {(state: State) => boolean} A match keeps its field to itself, and so does what the page made, such as a lesson. */
const handsFieldOn = (state) => !isTemporary(state, state.doc) && !taskOf(state).ignoresField;

/** @type {(state: State, task: string, bringsField?: boolean) => void} */
export function chooseTask(state, task, bringsField = handsFieldOn(state)) {
  if (task === buttonOf(state, state.doc.task)) return;
  // A frame that is only passing by is not a field that the player chose.
  if (isMoving(state)) comeToRest(state);
  leftAt.set(state.doc, state.playback.frame);
  const field = bringsField ? handedOver(state, state.doc) : undefined;
  const fresh = state.tasks[task].start?.(field ?? NOTHING, state);
  if (!fresh) return;
  const [isGenerated, { ignoresField }] = [isTemporary(state, fresh), state.tasks[task]];
  const earlier = state.findDoc((name) => buttonOf(state, name) === task, { inDrafts: !isGenerated });
  // With no field to bring, or no use for one, the task goes on where it was.
  if (ignoresField) return open(state, earlier ?? fresh);
  if (earlier && (!field || (isGenerated && isTemporary(state, earlier)))) return open(state, earlier);
  // So it does if it has this field already. A task that would drop the goal need not have that.
  const brought = field && { ...field, goal: field.goal && handedOver(state, fresh).goal };
  if (earlier && brought && isSameStart(brought, handedOver(state, earlier))) open(state, earlier);
  else if (field) openOnField(state, fresh, earlier);
  else open(state, fresh);
}

/** @type {(state: State) => void} Opens the field on screen in the editor, which is the first task. */
export function editFromHere(state) {
  const [editor] = Object.values(state.tasks);
  const isThere = state.doc.task === editor.name && state.playback.frame === 0;
  if (editor.start && !isThere) openOnField(state, editor.start(handedOver(state, state.doc), state));
}
