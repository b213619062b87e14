// The tab's one state object. State that belongs to a single task or sheet is in a slice: see common/slice.js.
import { impliedTask } from "./implied-task.js";
import { HEIGHT, onFloor, WIDTH } from "./rows.js";

/** @import { Doc, Task, TaskUi, UrlData } from "./task.js" */

/**
 * The latest document that was on screen in this browser tab, among those of some tasks. Drafts may be searched too.
 * @typedef {(isTask: (task: string) => boolean, options?: { inDrafts?: boolean, skipsTemporary?: boolean }) => Doc | undefined} FindDoc
 */

/**
 * @template {Doc} [Own=Doc]
 * @typedef {object} State
 * @property {Own} doc
 * @property {Record<string, Task & { load(): Promise<{ default: TaskUi }> }>} tasks By name.
 * @property {Record<string, TaskUi>} loaded
 * @property {FindDoc} findDoc
 * @property {import("./playback.js").Playback} playback
 * @property {number} speed
 * @property {number} cursor The cell that the keyboard is on.
 * @property {{ name?: string }} sheet The open sheet, if any. Each opening makes a new object.
 * @property {import("../../common/slice.js").HasSlices["slices"]} slices
 * @property {import("../../common/refusal.js").Message} [message]
 */

/** @type {UrlData} */
export const NOTHING = { rows: onFloor([]), queue: [], parameters: {} };

/** @type {(tasks: State["tasks"], data: UrlData) => string} */
export const taskNamedIn = (tasks, data) =>
  Object.keys(tasks).find((name) => name === data.parameters.task) ?? impliedTask(data);

/**
 * If the named task cannot open the URL, as when a lesson has changed, it opens as an ordinary field, game or puzzle.
 * Throws a refusal if it is damaged.
 * @type {(tasks: State["tasks"], data: UrlData) => Doc}
 */
export function readDoc(tasks, data) {
  const { parameters } = data;
  const plainTask = () => impliedTask({ ...data, parameters: { mode: parameters.mode } });
  return (
    tasks[taskNamedIn(tasks, data)].read(data) ??
    readDoc(tasks, { ...data, parameters: { ...parameters, task: plainTask() } })
  );
}

/**
 * Whether the document came from this example, and still has its field. A URL may name an example that it is not.
 * @type {(doc: { origin?: string, rows: string[] }, example: UrlData) => boolean}
 */
export const isExample = ({ origin, rows }, example) =>
  origin === example.parameters.from && String(rows) === String(example.rows);

/** @param {State} state */
export const taskOf = ({ tasks, doc }) => tasks[doc.task];

/** @type {(state: State) => TaskUi | undefined} Nothing while it is being fetched. */
export const uiOf = ({ loaded, doc }) => loaded[doc.task];

/** @type {(state: Pick<State, "tasks">, doc: Doc) => boolean} */
export const isTemporary = ({ tasks }, doc) => Boolean(tasks[doc.task].isTemporary?.(doc));

/** @type {(tasks: State["tasks"], findDoc: FindDoc) => State} */
export const createState = (tasks, findDoc) => ({
  doc: readDoc(tasks, NOTHING),
  tasks,
  loaded: {},
  findDoc,
  playback: { mode: "paused", frame: 0 },
  speed: 1,
  cursor: (HEIGHT - 1) * WIDTH,
  sheet: {},
  slices: new Map(),
});
