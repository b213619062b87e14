// A queue as it is typed: `RG BY` for pairs, and `0,1,0,0,0,1` for the nuisance that falls in each column.
import { Refusal } from "../../common/refusal.js";
import { narrowed, readWholeNumber } from "../../common/typed-number.js";
import { find_patterns, play_position } from "../engine.js";
import { along, lineOf, othersThan } from "../model/lines.js";
import { commit, replace } from "../model/undo.js";

/** @import { Step } from "../../pkg/chainlab.js" */

/** @param {Step[]} queue */
export const formatQueue = (queue) => queue.map((step) => ("pair" in step ? step.pair : step.nuisance)).join(" ");

/**
 * @param {string} text
 * @returns {Step[]}
 */
function parseQueue(text) {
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
 * The steps before the first one that was changed keep their placements.
 * @param {import("../model/state.js").State} state
 * @param {string} text
 */
export function typeQueue(state, text) {
  const { rows, deal, lines = [], queue: old } = state.work;
  const typed = parseQueue(text);
  const changed = typed.findIndex((step, index) => formatQueue([step]) !== formatQueue(old.slice(index, index + 1)));
  const queue = typed.map((step, index) => (changed < 0 || index < changed ? old[index] : step));
  // Throws if the engine would not take this queue.
  play_position({ rows, queue });
  if (formatQueue(queue) === formatQueue(old)) return;
  const kept = changed < 0 ? queue.length : changed;
  const isPastedOver =
    !deal && old.length > 2 && kept === 0 && formatQueue(queue.slice(-2)) !== formatQueue(old.slice(-2));
  const cut = lines.map((line) => lineOf(along(line, queue.slice(0, kept))));
  (isPastedOver ? replace : commit)(state, {
    queue,
    lines: othersThan(lineOf(queue), cut),
    deal: undefined,
    answer: undefined,
  });
}

/**
 * The patterns that a number, or the first pairs of a game, could mean. The engine checks a number when it is dealt.
 * @param {string} text
 */
export function patternsFor(text) {
  return /^[^a-z]*\d/i.test(narrowed(text)) ? [readWholeNumber(text)] : find_patterns(parseQueue(text));
}
