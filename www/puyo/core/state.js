// The tab's one state object. State that belongs to a single task or sheet is in a part: see common/part.js.
import { newDocument } from "../../common/keeping/document.js";
import { HEIGHT, onFloor, WIDTH } from "./rows.js";

/** @import { Kind, Setup, Task, Work } from "./task.js" */

/**
 * @template {Work} [Own=Work]
 * @typedef {object} State
 * @property {Record<string, Kind & { load(): Promise<{ default: Task }> }>} kinds The tasks, by name.
 * @property {Record<string, Task>} loaded
 * @property {Own} work
 * @property {boolean} hasOpened False until the first work opens. Until then, `work` is a placeholder.
 * @property {Work[]} past
 * @property {Work[]} future
 * @property {Work[]} ahead The undo steps that Back went past. Forward returns to them, and Redo does not.
 * @property {{ work: Work, setup: Setup, past: Work[], future: Work[] }[]} left What other tasks were left on.
 * @property {object} [gesture] The drag or run of typing that made the last change.
 * @property {import("./playback.js").Playback} playback
 * @property {number} speed
 * @property {number} cursor The cell that the keyboard is on.
 * @property {{ name?: string }} sheet The open sheet, if any. Each opening makes a new object.
 * @property {import("../../common/part.js").HasParts["parts"]} parts
 * @property {boolean} isStorageFailing
 * @property {import("../../common/refusal.js").Message} [message]
 */

/** @type {Setup} */
export const NOTHING = { rows: onFloor([]), queue: [], parameters: {} };

/** @type {(kinds: State["kinds"], setup: Setup) => string} */
export const taskClaiming = (kinds, setup) =>
  Object.keys(kinds).findLast((name) => kinds[name].claims(setup)) ?? Object.keys(kinds)[0];

/**
 * Throws a refusal if the setup is damaged.
 * @param {State["kinds"]} kinds
 * @param {Setup} setup
 * @returns {Work}
 */
export function readWork(kinds, setup, document = newDocument()) {
  const task = taskClaiming(kinds, setup);
  return { ...kinds[task].read(setup), task, document, origin: setup.parameters.from };
}

/**
 * Whether the work came from this example, and still has its field. A URL may name an example that it is not.
 * @type {(work: { origin?: string, rows: string[] }, example: Setup) => boolean}
 */
export const isExample = ({ origin, rows }, example) =>
  origin === example.parameters.from && String(rows) === String(example.rows);

/** @param {State} state */
export const kindOf = ({ kinds, work }) => kinds[work.task];

/** @type {(state: Pick<State, "kinds">, work: Work) => boolean} */
export const isTemporary = ({ kinds }, work) => Boolean(kinds[work.task].isTemporary?.(work));

/** @type {(kinds: State["kinds"]) => State} */
export const createState = (kinds) => ({
  kinds,
  loaded: {},
  work: readWork(kinds, NOTHING),
  hasOpened: false,
  past: [],
  future: [],
  ahead: [],
  left: [],
  playback: { frame: 0 },
  speed: 1,
  cursor: (HEIGHT - 1) * WIDTH,
  sheet: {},
  parts: new Map(),
  isStorageFailing: false,
});
