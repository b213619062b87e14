// The tree of moves. A line runs from the first step to a leaf, and is a string with a letter for each step played.
import { WIDTH } from "./rows.js";

/** @import { Direction, Step } from "../../pkg/chainlab.js" */
/** @typedef {{ queue: Step[], lines?: string[] }} Tree The queue holds the line being followed, and `lines` the others. */

/** @type {Direction[]} */
export const CLOCKWISE = ["up", "right", "down", "left"];
/** A row of columns for each direction. Links keep these. */
const PLACEMENTS = "abcdefghijklmnopqrstuvwx";
const NUISANCE = "z";

/** @param {Step} step */
export const isPlaced = (step) => "column" in step && step.column !== undefined;

/**
 * @param {Step} step
 * @returns {Step}
 */
export const unplaced = (step) => ("pair" in step ? { pair: step.pair } : step);

/**
 * A space stands for a pair that is not placed.
 * @param {Step} step
 */
export function letterOf(step) {
  if ("nuisance" in step) return NUISANCE;
  return step.column && step.child ? PLACEMENTS[CLOCKWISE.indexOf(step.child) * WIDTH + step.column - 1] : " ";
}

/**
 * Nuisance after the last move is no choice of the player's, and so no part of a line.
 * @param {Step[]} steps
 */
export const lineOf = (steps) =>
  steps
    .map(letterOf)
    .join("")
    .replace(/z*( .*)?$/, "");

/**
 * @param {string} line
 * @param {Step[]} queue
 * @returns {Step[]} The queue, placed as far as the line goes.
 */
export function along(line, queue) {
  return queue.map((step, index) => {
    const at = PLACEMENTS.indexOf(line[index]);
    if ("nuisance" in step || at < 0) return unplaced(step);
    return { pair: step.pair, column: (at % WIDTH) + 1, child: CLOCKWISE[Math.floor(at / WIDTH)] };
  });
}

/** @param {Tree} tree */
export const allLines = ({ queue, lines = [] }) => [lineOf(queue), ...lines];

/**
 * How many steps two lines have in common.
 * @param {string} one
 * @param {string} other
 */
export function sharedSteps(one, other) {
  let steps = 0;
  while (steps < one.length && one[steps] === other[steps]) steps++;
  return steps;
}

/**
 * Those of `lines` that end in leaves of their own, in order, or nothing if there are none.
 * @param {string} followed
 * @param {string[]} lines
 */
export function othersThan(followed, lines) {
  const sorted = [followed, ...lines].sort();
  const others = sorted.filter((line, index) => !followed.startsWith(line) && !sorted[index + 1]?.startsWith(line));
  return others.length > 0 ? others : undefined;
}

/** @param {Tree} tree */
export function countMoves(tree) {
  const sorted = allLines(tree).sort();
  return sorted.reduce((sum, line, index) => sum + line.length - sharedSteps(line, sorted[index - 1] ?? ""), 0);
}

/**
 * The moves that have been tried in place of the followed line's step `index`, that one too. Each ends a line's start.
 * @param {string[]} lines All of them, the followed one first.
 * @param {number} index
 */
export function choicesAt(lines, index) {
  const before = lines[0].slice(0, index);
  const through = lines.filter((line) => line.length > index && line.startsWith(before));
  return [...new Set(through.map((line) => line.slice(0, index + 1)))].sort();
}
