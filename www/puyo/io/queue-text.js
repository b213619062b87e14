// A queue as it is typed: `RG BY` for pairs, and `0,1,0,0,0,1` for the nuisance that falls in each column.
import { refusal } from "../views/words.js";

/** @import { Step } from "../../pkg/chainlab.js" */

/** @param {Step[]} queue */
export const formatQueue = (queue) => queue.map((step) => ("pair" in step ? step.pair : step.nuisance)).join(" ");

/**
 * @param {string} text
 * @returns {Step[]}
 */
export function parseQueue(text) {
  const words = text.toUpperCase().match(/\d+(,\d+)*|[^\s,]{1,2}/g) ?? [];
  return words.map((word, index) => {
    if (/^[RGBYP]{2}$/.test(word)) return { pair: word };
    if (/^\d+(,\d+){5}$/.test(word)) return { nuisance: word.split(",").map(Number) };
    throw refusal(`Step ${index + 1}, “${word}”, is neither two of R G B Y P nor six numbers joined by commas.`);
  });
}
