// Work as a URL: the position as the engine writes it, and then the task's parameters. docs/storage.md lists them.
import { withoutPunctuation } from "../../common/keeping/router.js";
import { play_position, read_position, write_position } from "../../pkg/puyo.js";
import { isPlaced, unplaced } from "../core/tree.js";
import { writeSteps } from "../core/tree-text.js";
import { openSetup } from "../core/undo.js";

/** @import { Format, Step } from "../../pkg/puyo.js" */
/** @import { State } from "../core/state.js" */
/** @import { UrlParameters, Setup, Work } from "../core/task.js" */

/** @param {Step[]} queue */
const usualMode = (queue) => (queue.length > 0 ? "play" : "edit");

/** @param {UrlParameters} parameters */
const query = (parameters) =>
  Object.entries(parameters)
    .map(([name, value]) => (value ? `&${name}=${value}` : ""))
    .join("");

/** @param {Setup} setup */
export function writeUrl({ rows, queue, goal, parameters, view = {} }) {
  return {
    content: write_position({ rows, queue, goal }, "chainlab") + query(parameters),
    view: query({ ...view, mode: view.mode === usualMode(queue) ? undefined : view.mode }),
  };
}

/** @type {(kinds: State["kinds"], work: Work) => Setup} */
export function setupOf(kinds, work) {
  const setup = kinds[work.task].write(work);
  return { ...setup, view: { ...setup.view, from: work.origin } };
}

/**
 * The text to share. For our own format it is only the part from `#`. Throws if the format cannot hold the position.
 * @param {Setup} setup
 * @param {Format} format
 */
export function writeShared(setup, format) {
  const { rows, queue, goal } = setup;
  return format === "chainlab"
    ? Object.values(writeUrl(setup)).join("")
    : write_position({ rows, queue, goal }, format);
}

/**
 * Reads grid text or any URL that the engine knows. Throws the engine's refusal.
 * @param {string} text
 * @returns {Setup & { format: Format }}
 */
export function readUrl(text) {
  const position = read_position(text);
  const decoded = text.replace(/&amp;|%26/gi, "&").replace(/%3D/gi, "=");
  const own = position.format === "chainlab" ? decoded.match(/#puyo=[^&]*([\w&=.-]*)/)?.[1] : "";
  const { mode = "", ...parameters } = Object.fromEntries(new URLSearchParams(withoutPunctuation(own ?? "")));
  const isKnown = ["edit", "play", "puzzle"].includes(mode);
  return { ...position, parameters: { ...parameters, mode: isKnown ? mode : usualMode(position.queue) } };
}

/**
 * Hides the answer in a shared puzzle: its moves go into the `answer` parameter, and an exercise's guess is dropped.
 * @type {(setup: Setup) => Setup}
 */
export function unspoiled({ rows, queue, goal, parameters: { guess: _, ...parameters } }) {
  if (!goal || !queue.some(isPlaced)) return { rows, queue, goal, parameters };
  const isBetter = !parameters.answer || play_position({ rows, queue, goal }).verdict === "solved";
  const answer = isBetter ? writeSteps(queue) : parameters.answer;
  const { lines: __, move: ___, ...rest } = parameters;
  return { rows, queue: queue.map(unplaced), goal, parameters: { ...rest, answer } };
}

/**
 * Opens pasted text. If it cannot be read, this throws and the state stays as it was.
 * @param {State} state
 * @param {string} text Grid text, or a URL.
 */
export function openText(state, text) {
  const { format, ...setup } = readUrl(text);
  const { queue, goal } = setup;
  openSetup(state, unspoiled(setup));
  state.message = {
    wording({ puyo: { open, formats } }) {
      const sentence = queue.length ? (goal ? open.readPuzzle : open.readQueue) : goal ? open.readGoal : open.readField;
      return sentence({ format: formats[format], steps: queue.length });
    },
  };
}
