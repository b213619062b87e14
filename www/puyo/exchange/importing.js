import { readWork } from "../core/state.js";
import { open } from "../core/undo.js";
import { readLink, unspoiled } from "./link.js";

/**
 * What cannot be read throws, and leaves the state as it was.
 * @param {import("../core/state.js").State} state
 * @param {string} text A grid, or any link that the engine reads.
 * @param {import("../../common/keeping/document.js").Document} [document]
 */
export function openText(state, text, document) {
  const { format, ...setup } = readLink(text);
  const { queue, goal } = setup;
  open(state, readWork(state.kinds, unspoiled(setup), document));
  state.message = {
    wording({ puyo: { open, formats } }) {
      const sentence = queue.length ? (goal ? open.readPuzzle : open.readQueue) : goal ? open.readGoal : open.readField;
      return sentence({ format: formats[format], steps: queue.length });
    },
  };
}
