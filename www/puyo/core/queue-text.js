// A queue as it is typed: `RG BY` for pairs, and `0,1,0,0,0,1` for the nuisance that falls in each column.
import { Refusal } from "../../common/refusal.js";
import { narrowed } from "../../common/typed-number.js";
import { play_position } from "../../pkg/puyo.js";
import { changeStart } from "./moves.js";

/** @import { Step } from "../../pkg/puyo.js" */

/** @param {Step[]} queue */
export const formatQueue = (queue) => queue.map((step) => ("pair" in step ? step.pair : step.nuisance)).join(" ");

/** @type {(text: string) => Step[]} */
export function parseQueue(text) {
  const items =
    narrowed(text)
      .replaceAll("、", ",")
      .toUpperCase()
      .match(/\d+(,\d+)*|[^\s,]{1,2}/g) ?? [];
  return items.map((word, index) => {
    if (/^[RGBYP]{2}$/.test(word)) return { pair: word };
    if (/^\d+(,\d+){5}$/.test(word)) return { nuisance: word.split(",").map(Number) };
    throw new Refusal((words) => words.puyo.queue.badStep({ step: index + 1, text: word }));
  });
}

/**
 * The steps before the first one that was changed keep their moves.
 * @template {import("./game.js").Game} Own
 * @param {import("./state.js").State<Own>} state
 * @param {string} text
 * @param {Partial<Own>} outdated Other fields of the document to reset, such as its deal.
 */
export function typeQueue(state, text, outdated) {
  const { rows, deal, queue: old } = state.doc;
  const queue = parseQueue(text);
  // Throws if the engine would not take this queue.
  play_position({ rows, queue });
  if (formatQueue(queue) === formatQueue(old)) return;
  const changed = queue.findIndex((step, index) => formatQueue([step]) !== formatQueue(old.slice(index, index + 1)));
  const kept = changed < 0 ? queue.length : changed;
  const isPastedOver =
    !deal && old.length > 2 && kept === 0 && formatQueue(queue.slice(-2)) !== formatQueue(old.slice(-2));
  changeStart(state, { ...outdated, queue }, { kept, discardsMuch: isPastedOver });
}
