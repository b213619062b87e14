// A document as a URL: the position as the engine writes it, and then the task's parameters. docs/storage.md lists them.
import { unescaped, withoutPunctuation } from "../../common/url-repair.js";
import { play_position, read_position, write_position } from "../../pkg/puyo.js";
import { openData } from "../core/doc.js";
import { impliedTask } from "../core/implied-task.js";
import { isPlaced, unplaced } from "../core/tree.js";
import { writeSteps } from "../core/tree-text.js";

/** @import { Format } from "../../pkg/puyo.js" */
/** @import { State } from "../core/state.js" */
/** @import { UrlParameters, UrlData, Doc } from "../core/task.js" */

/** @param {UrlParameters} parameters */
const query = (parameters) =>
  Object.entries(parameters)
    .map(([name, value]) => (value ? `&${name}=${value}` : ""))
    .join("");

/** @param {UrlData} data */
export function writeUrl(data) {
  const { rows, queue, goal, parameters, view: { task, ...view } = {} } = data;
  return {
    content: write_position({ rows, queue, goal }, "chainlab") + query(parameters),
    view: query({ task: task ?? impliedTask({ ...data, parameters: { ...parameters, ...view } }), ...view }),
  };
}

/** @type {(tasks: State["tasks"], doc: Doc) => UrlData} */
export function dataOf(tasks, doc) {
  const data = tasks[doc.task].write(doc);
  return { ...data, view: { ...data.view, from: doc.origin } };
}

/**
 * The text to share. For our own format it is only the part from `#`. Throws if the format cannot hold the position.
 * @param {UrlData} data
 * @param {Format} format
 */
export function writeShared(data, format) {
  const { rows, queue, goal } = data;
  return format === "chainlab" ? Object.values(writeUrl(data)).join("") : write_position({ rows, queue, goal }, format);
}

/**
 * Reads grid text or any URL that the engine knows. Throws the engine's refusal.
 * @param {string} text
 * @returns {UrlData & { format: Format }}
 */
export function readUrl(text) {
  const position = read_position(text);
  const own = position.format === "chainlab" ? unescaped(text).match(/#puyo=[^&]*([\w&=.-]*)/)?.[1] : "";
  return { ...position, parameters: Object.fromEntries(new URLSearchParams(withoutPunctuation(own ?? ""))) };
}

/**
 * Prepares a URL that may be somebody else's. A puzzle's moves go into the `answer` parameter, and its guess and hints
 * are dropped. A dealt game's moves are not the player's own, so it does not count.
 * @type {(data: UrlData) => UrlData}
 */
export function fromElsewhere({ rows, queue, goal, parameters: { guess: _, hints: __, ...parameters } }) {
  if (!queue.some(isPlaced)) return { rows, queue, goal, parameters };
  if (!goal)
    return { rows, queue, parameters: { helped: (parameters.pattern || parameters.deal) && "url", ...parameters } };
  const isBetter = !parameters.answer || play_position({ rows, queue, goal }).verdict === "solved";
  const answer = isBetter ? writeSteps(queue) : parameters.answer;
  return {
    rows,
    queue: queue.map(unplaced),
    goal,
    parameters: { ...parameters, answer, lines: undefined, move: undefined },
  };
}

/**
 * Opens pasted text. If it cannot be read, this throws and the state stays as it was.
 * @param {State} state
 * @param {string} text Grid text, or a URL.
 */
export function openText(state, text) {
  const { format, ...data } = readUrl(text);
  const { queue, goal } = data;
  openData(state, fromElsewhere(data));
  state.message = {
    wording({ puyo: { open, formats } }) {
      const sentence = queue.length ? (goal ? open.readPuzzle : open.readQueue) : goal ? open.readGoal : open.readField;
      return sentence({ format: formats[format], steps: queue.length });
    },
  };
}
