// Reads a pasted list of answers. They may be numbered, as in `Case 1: 0` or `1-0`, and are then put in order.
import { Refusal } from "../../common/refusal.js";
import { narrowed } from "../../common/typed-number.js";

/** A dash straight after a digit or a letter is no minus sign. */
const ITEM = /((?<!\w)-\d+|\d+(?:\.\d+)?|\bx\b)/i;
const AFTER_LABEL = /[-:=.)>→]/;

/** @type {<Item>(list: Item[], parity: number) => Item[]} */
const everyOther = (list, parity) => list.filter((_, index) => index % 2 === parity);

/** @type {(labels: number[], first: number) => boolean} */
const countFrom = (labels, first) => labels.toSorted((a, b) => a - b).every((label, at) => label === first + at);

/**
 * Whether every other item is a grid's number. Either the marks between them show it, or those items all differ.
 * @type {(items: string[], gaps: string[], grids: number) => boolean}
 */
function isNumbered(items, gaps, grids) {
  if (items.length % 2 === 1) return false;
  const [within, between] = [everyOther(gaps, 0), everyOther(gaps, 1)];
  const labels = everyOther(items, 0).map(Number);
  const areGrids = new Set(labels).size === labels.length && labels.every((label) => label >= 1 && label <= grids);
  const isMarked = within.every((gap) => AFTER_LABEL.test(gap) && !between.includes(gap));
  return isMarked || (labels.length > 1 && (areGrids || countFrom(labels, 0)));
}

/**
 * Gives nothing if the text is no list, and refuses a list that does not have one answer for each grid.
 * @type {(text: string, grids: number) => string[] | undefined}
 */
export function answersIn(text, grids) {
  const pieces = narrowed(text).split(ITEM).slice(1, -1);
  const [items, gaps] = [everyOther(pieces, 0), everyOther(pieces, 1)];
  if (items.length < 2) return undefined;
  const hasLabels = isNumbered(items, gaps, grids);
  const answers = hasLabels ? everyOther(items, 1) : items;
  if (answers.length !== grids)
    throw new Refusal((words) => words.check.baekjoon.notTwelve({ count: answers.length, grids }));
  if (!hasLabels) return answers;

  const labels = everyOther(items, 0).map(Number);
  const first = labels.includes(0) ? 0 : 1;
  if (!countFrom(labels, first)) throw new Refusal((words) => words.check.baekjoon.badNumbers({ grids }));
  return answers.map((_, index) => answers[labels.indexOf(first + index)]);
}
