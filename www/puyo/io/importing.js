// Brings in text and files. What cannot be read throws, and leaves the state as it was.
import { read_position } from "../../pkg/chainlab.js";
import { open } from "../model/history.js";
import { count, FORMAT_NAMES, listed, refusal } from "../views/words.js";
import { decodeText } from "./file-text.js";

/** @import { Source, State } from "../model/state.js" */

/** The engine's 64 KiB of text, at two bytes a character and with a byte-order mark. */
const MAX_FILE_BYTES = 2 * 65_536 + 2;

/**
 * @param {State} state
 * @param {string} text A grid, or any link that the engine reads.
 * @param {Source} [source]
 */
export function openText(state, text, source = "user") {
  const position = read_position(text);
  const { format, queue, goal } = position;
  const extras = [...(queue.length ? [`a queue of ${count(queue.length, "step")}`] : []), ...(goal ? ["a goal"] : [])];
  open(state, position, source);
  state.message = { text: `Read as ${FORMAT_NAMES[format]}${extras.length ? `, with ${listed(extras)}` : ""}.` };
}

/** @param {File} file */
export async function readFile(file) {
  if (file.size > MAX_FILE_BYTES)
    throw refusal(`${file.name} is too large: a grid or link has at most 64 KiB of text.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw refusal(`${file.name} could not be read: choose a text file.`);
  });
  return decodeText(new Uint8Array(bytes));
}
